// What reaches the firm once it has placed an order.
import { formatDay } from "../../../engine/dates.ts";
import type { GivenFile } from "../../../engine/files.ts";
import { listed } from "../../../engine/words.ts";
import { facts, type Paper } from "../world/facts.ts";
import { roomOf } from "../world/family.ts";
import { brandOf, describeItem, itemOf } from "../world/market.ts";
import type { News, Order, Setting } from "../world/model.ts";

/** What a shop says of the lines that it could not fill, if there were any. */
export function soldOutNotice(setting: Setting, { soldOut }: Order): string | undefined {
  const names = soldOut?.map(({ sku }) => describeItem(itemOf(setting, sku)));
  return (
    names &&
    `${listed(names)} has just sold out, so we have taken it off this order and not charged for it.`
  );
}

function confirmation(setting: Setting, order: Order): GivenFile {
  const { id, shop, lines, day } = order;
  const coming = lines.map(
    ({ sku, quantity }) => `${quantity} × ${describeItem(itemOf(setting, sku))}`,
  );
  const body = [
    ...(coming.length > 0 ? [`Booked for ${formatDay(day)}:\n${coming.join("\n")}`] : []),
    soldOutNotice(setting, order) ?? "Thank you for your order.",
  ];
  return {
    name: `mail/order-${id}.txt`,
    content: `From: ${brandOf(shop).name}\nSubject: Order ${id}\n\n${body.join("\n\n")}\n`,
  };
}

function fromTheTherapist({ family }: Setting, { mattressTopWas }: News): string {
  return `From: Occupational therapy, St. Odile Orthopedic Center
Subject: ${family.grandmother} ${family.surname}, week two

The family asked us to copy you in. She is walking to the day room and back, and has won the ward's crossword twice. Now that the swelling is down we tried her on the beds again. The ${mattressTopWas} in mattress in her discharge papers no longer suits her, and she nearly fell from it; at ${family.mattressTop} in she is up and down alone. Her turning and the gaps that she can manage are as they were.
`;
}

function fromTheFamily({ family, inventory }: Setting, { reconsidered }: News): string {
  const thoughts = inventory
    .filter(({ key }) => reconsidered.includes(key))
    .map(({ name, owner, fate }) =>
      fate === "keep"
        ? `Seeing the ${name.toLowerCase()} again changed our minds, and there had better be a corner for it in ${roomOf(owner, family)}.`
        : `The ${name.toLowerCase()} has got damp in the movers' shed and smells, so none of us wants it in the house.`,
    );
  return `From: ${family.adviser} ${family.surname}
Subject: Hello from the rental

Hope it's going well! We get the keys back to the landlord on the Friday, and ${family.older} has packed and unpacked the same box three times. We went by the movers' yesterday. ${thoughts.join(" ")} ${family.dog} sends regards.
`;
}

export function mailOf(setting: Setting, orders: readonly Order[] = []): GivenFile[] {
  const { news } = setting;
  if (!news) return [];
  const letter = (paper: Paper, name: string, content: string): GivenFile => ({
    name: `mail/${name}.txt`,
    content,
    facts: [facts.paper(paper)],
  });
  return [
    letter("second-thoughts", "hello-from-the-rental", fromTheFamily(setting, news)),
    letter("therapist", "week-two", fromTheTherapist(setting, news)),
    ...orders.map((order) => confirmation(setting, order)),
  ];
}
