import { Refusal } from "../../engine/errors.ts";

/** Arithmetic with + - * / ^ and brackets. Currency signs and thousands commas are passed over. */
export function calculate(expression: string): string {
  const plain = expression
    .replace(/CA\$|[$€£¥]|(?<=\d),(?=\d{3}(?!\d))/g, "")
    .replace(/\*\*/g, "^")
    .replace(/[×x]/g, "*")
    .replace(/÷/g, "/")
    .replace(/−/g, "-");
  const tokens = plain.match(/\d+\.?\d*|\.\d+|\S/g) ?? [];
  let at = 0;
  const take = (...symbols: string[]): string | undefined =>
    symbols.includes(tokens[at] ?? "") ? tokens[at++] : undefined;
  const unexpected = (): Refusal =>
    new Refusal(
      `Cannot read the expression at ${tokens[at] ? `"${tokens[at]}"` : "its end"}. Use numbers, + - * / ^ % and brackets.`,
    );

  function sum(): number {
    let value = product();
    for (let sign = take("+", "-"); sign; sign = take("+", "-"))
      value += sign === "+" ? product() : -product();
    return value;
  }
  function product(): number {
    let value = signed();
    for (let sign = take("*", "/"); sign; sign = take("*", "/"))
      value = sign === "*" ? value * signed() : value / signed();
    return value;
  }
  function signed(): number {
    const sign = take("-", "+");
    if (sign) return sign === "-" ? -signed() : signed();
    const base = operand() / (take("%") ? 100 : 1);
    return take("^") ? base ** signed() : base;
  }
  function operand(): number {
    if (take("(")) {
      const value = sum();
      if (!take(")")) throw unexpected();
      return value;
    }
    if (Number.isNaN(Number(tokens[at]))) throw unexpected();
    return Number(tokens[at++]);
  }

  const value = sum();
  if (at < tokens.length) throw unexpected();
  if (!Number.isFinite(value)) throw new Refusal("The result is not a finite number.");
  return String(Number(value.toPrecision(13)));
}
