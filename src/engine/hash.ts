import { createHash } from "node:crypto";

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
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
  if (value === null || typeof value === "string" || typeof value === "boolean") {
    return JSON.stringify(value);
  }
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
  for (const key of Object.keys(value).sort()) {
    const field = (value as Record<string, unknown>)[key];
    if (field !== undefined)
      fields += `${fields && ","}${JSON.stringify(key)}:${canonicalJson(field)}`;
  }
  return `{${fields}}`;
}

export function digest(value: unknown): string {
  return sha256(canonicalJson(value));
}
