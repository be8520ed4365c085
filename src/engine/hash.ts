import { hash } from "node:crypto";

export function sha256(data: string | Uint8Array): string {
  return hash("sha256", data);
}

const needsEscapes = /[^ !#-[\]-\ud7ff]/;

// A world has some 50,000 keys, and these two are several times faster than the built-in ways.
function quoted(text: string): string {
  return needsEscapes.test(text) ? JSON.stringify(text) : `"${text}"`;
}

function sortedKeys(value: object): string[] {
  const keys = Object.keys(value);
  if (keys.length > 32) return keys.sort();
  for (let end = 1; end < keys.length; end++) {
    const key = keys[end] as string;
    let at = end;
    for (; at > 0 && (keys[at - 1] as string) > key; at--) keys[at] = keys[at - 1] as string;
    keys[at] = key;
  }
  return keys;
}

/**
 * JSON with sorted keys. Floats are refused, since their last digits can differ between machines.
 * A large read-only object may stand in by its own digest through `toJSON`.
 */
export function canonicalJson(value: unknown): string {
  if (typeof value === "number") {
    if (!Number.isSafeInteger(value)) throw new Error(`Worlds hold only integers, not ${value}`);
    return String(value);
  }
  if (typeof value === "string") return quoted(value);
  if (value === null || typeof value === "boolean") return String(value);
  if (Array.isArray(value)) {
    if (value.every(Number.isSafeInteger)) return JSON.stringify(value);
    return `[${value.map(canonicalJson).join(",")}]`;
  }
  if (typeof value !== "object") throw new Error(`Worlds hold only data, not ${typeof value}`);
  if ("toJSON" in value && typeof value.toJSON === "function") return canonicalJson(value.toJSON());
  if (Object.getPrototypeOf(value) !== Object.prototype) {
    throw new Error(`Worlds hold only plain objects, not ${value.constructor?.name}`);
  }
  let fields = "";
  for (const key of sortedKeys(value)) {
    const field = (value as Record<string, unknown>)[key];
    if (field !== undefined) fields += `${fields && ","}${quoted(key)}:${canonicalJson(field)}`;
  }
  return `{${fields}}`;
}

export function digest(value: unknown): string {
  return sha256(canonicalJson(value));
}
