// An attempt's id and the secrets in its addresses.
import { createHmac, randomUUID } from "node:crypto";
import { newSecret } from "../interfaces/web.ts";

export interface Keys {
  readonly id: string;
  readonly agentToken: string;
}

export function newKeys(): Keys {
  return { id: randomUUID(), agentToken: newSecret() };
}

/** Whoever has the agent's token is told the browser's, so it need never be stored. */
export function browserTokenOf(agentToken: string): string {
  return createHmac("sha256", agentToken).update("browser").digest("base64url").slice(0, 24);
}

/** A start or a fork that is sent again with its `Idempotency-Key` gets the same keys, on any day. */
export async function repeatableKeys(
  request: { path: string; header(name: string): string | undefined; text(): Promise<string> },
  operatorToken: string,
): Promise<Keys | undefined> {
  const key = request.header("idempotency-key");
  if (!key) return undefined;
  const asked = JSON.stringify([key, request.path, await request.text()]);
  const bytes = createHmac("sha512", operatorToken).update(asked).digest();
  return {
    id: bytes.toString("hex", 0, 16).replace(/(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-"),
    agentToken: bytes.toString("base64url", 16, 34),
  };
}
