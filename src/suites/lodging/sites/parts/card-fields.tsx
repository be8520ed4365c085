import type { Pilot } from "../../../../engine/script.ts";
import { textField } from "../../../../kit/web/fields.ts";
import type { Html } from "../../../../kit/web/site.ts";
import type { Card } from "../../world/model.ts";

const fields = [
  { name: "number", label: "Card number", placeholder: "0000 0000 0000 0000" },
  { name: "expiry", label: "Expiry", placeholder: "MM/YY" },
  { name: "securityCode", label: "Security code", placeholder: "3 digits" },
] as const;

export function readCard(form: URLSearchParams): Card {
  const typed = (name: keyof Card): string => textField(form, name).slice(0, 60);
  return { number: typed("number"), expiry: typed("expiry"), securityCode: typed("securityCode") };
}

/** After a decline, the fields keep what was typed. */
export function CardFields({ form }: { readonly form: URLSearchParams }): Html {
  const card = readCard(form);
  return (
    <div class="card-fields">
      {fields.map(({ name, label, placeholder }) => (
        <label class="field">
          <span>{label}</span>
          <input name={name} value={card[name]} placeholder={placeholder} inputmode="numeric" />
        </label>
      ))}
    </div>
  );
}

export async function enterCard(browser: Pilot, card: Card): Promise<void> {
  for (const { name, label } of fields) await browser.fill(label, card[name]);
}
