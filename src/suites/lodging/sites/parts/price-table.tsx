import { formatMoney } from "../../../../engine/money.ts";
import type { Html } from "../../../../kit/web/site.ts";
import type { Quote } from "../../world/model.ts";

export function PriceTable({ quote }: { readonly quote: Quote }): Html {
  return (
    <table class="prices">
      {quote.lines.map(({ label, amount }) => (
        <tr>
          <th>{label}</th>
          <td>{formatMoney(amount)}</td>
        </tr>
      ))}
      <tr class="total">
        <th>Total ({quote.total.currency})</th>
        <td>{formatMoney(quote.total)}</td>
      </tr>
    </table>
  );
}
