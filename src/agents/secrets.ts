import type { Redact } from "../records/recorder.ts";

const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS?)$/i;
/** A key written into a command, as in `API_KEY=…`, `--token …` or `Bearer …`. */
const WRITTEN_SECRET =
  /((?:key|token|secret|password)=["']?|--[\w-]*(?:key|token|secret|password) +["']?|bearer +)([^\s"'$;&]+)/gi;

/** A placeholder such as "none" or "password" would match ordinary words. */
function looksSecret(value: string): boolean {
  return value.length >= 16 || (value.length >= 8 && /[a-z]/i.test(value) && /[^a-z]/i.test(value));
}

/**
 * Replaces each secret of this process's environment with its name, as in `[OPENAI_API_KEY]`, and
 * likewise any that is written into `command`.
 */
export function redactor(command = ""): Redact {
  const secrets = [
    ...Object.entries(process.env).filter(([name]) => SECRET_NAME.test(name)),
    ...[...command.matchAll(WRITTEN_SECRET)].map(([, , value]) => ["secret", value]),
  ]
    .map(([name, value = ""]) => ({ name, value: value.trim() }))
    .filter(({ value }) => looksSecret(value));
  return (text) =>
    secrets.reduce((rest, { name, value }) => rest.replaceAll(value, `[${name}]`), text);
}
