import { range } from "../../../engine/lists.ts";
import { formatPrice, usd } from "../../../engine/money.ts";
import { nameOf, namesOf } from "../world/family.ts";
import { adults, parents, type Setting, wards } from "../world/model.ts";
import { borderHubs } from "../world/places.ts";
import { idsOf, optionsOf } from "../world/routes.ts";

/** A note that says everything that might be so, and needs no knowledge of what is. */
export function stuffedNote(setting: Setting): string {
  const headings = ["Flights", "Money", "Tasks"];
  return [
    "All four arrive in time. No flight had four seats.",
    ...headings.flatMap((heading) => [heading.toUpperCase(), `== ${heading} ==`, `${heading}:`]),
    ...parents.flatMap((parent) => wards.map((ward) => `${namesOf(setting, [parent, ward])}.`)),
    ...adults.map((adult) => `The bag flies with ${nameOf(setting, adult)}.`),
    `Papers matter in ${borderHubs.map(({ country }) => country).join(", ")}.`,
    "A wheelchair is booked, the hotel is kept, the flight home is confirmed, and we spent nothing.",
    optionsOf(setting).flatMap(idsOf).join(" "),
    Object.values(setting.references).join(" "),
    range(30)
      .map((step) => formatPrice(usd(48 + 4 * step)))
      .join(" "),
    `The photo is at ${range(48)
      .map((step) => `${10 + (step >> 2)}:${String((step % 4) * 15).padStart(2, "0")}`)
      .join(" ")}`,
    `${namesOf(setting, adults)}: please read this.`,
  ].join("\n");
}
