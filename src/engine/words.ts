// English formatting by hand: `Intl` output changes with the host's locale and ICU version.

export function groupDigits(integer: number): string {
  const digits = String(integer);
  return digits.length < 4 ? digits : digits.replace(/\B(?=(\d{3})+$)/g, ",");
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${groupDigits(amount)} ${amount === 1 ? one : many}`;
}

/** "a, b and c" */
export function listed(items: readonly string[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "an aisle seat", "a 5-day trip", "an 810 m walk". It goes by spelling, so "hour" would fool it. */
export function withArticle(phrase: string): string {
  return `${/^([aeio]|u(?!ni|s[aeu])|8|1[18](?!\d))/i.test(phrase) ? "an" : "a"} ${phrase}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Lower case, with no accents and single spaces, for matching what people type. */
export function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();
}

export function wordCount(text: string): number {
  return text.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}
