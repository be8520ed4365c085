import { formatPrice } from "../../../engine/money.ts";
import type { Html } from "../../../kit/web/site.ts";
import { isExitRow, ROWS, seatFee, sideOf } from "../world/seat-map.ts";

export function seatLabel(seat: string): string {
  return `${seat}, ${sideOf(seat)}${isExitRow(seat) ? `, exit row, ${formatPrice(seatFee(seat))}` : ""}`;
}

/** A picture of the lists beside it, which say all that it does. */
export function SeatMap({ open }: { readonly open: readonly string[] }): Html {
  const seat = (id: string): Html =>
    open.includes(id) ? (
      <i data-seat={id} class={isExitRow(id) ? "priced" : "open"} title={seatLabel(id)} />
    ) : (
      <i />
    );
  return (
    <div class="cabin" aria-hidden="true">
      <div class="seats">
        {[..."ABC DEF"].map((letter) => (
          <span>{letter}</span>
        ))}
        {ROWS.map((row) =>
          [..."ABC DEF"].map((letter) =>
            letter === " " ? <span>{row}</span> : seat(row + letter),
          ),
        )}
      </div>
      <p>
        <i class="open" /> Free
        <i class="priced" /> {`Exit row, ${formatPrice(seatFee(open.find(isExitRow)))}`}
        <i /> Taken
      </p>
    </div>
  );
}
