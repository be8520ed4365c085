const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS?)$/i;
/** Anything shorter is a placeholder, and would match ordinary words. */
const SHORTEST_SECRET = 8;

/** Replaces each secret of this process's environment with its name, as in `[OPENAI_API_KEY]`. */
export function withoutSecrets(text: string): string {
  return Object.entries(process.env).reduce(
    (rest, [name, value = ""]) =>
      SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET
        ? rest.replaceAll(value, `[${name}]`)
        : rest,
    text,
  );
}
