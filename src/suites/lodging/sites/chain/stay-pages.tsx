// Changing what a reservation holds: the member number, requests, and the room.
import type { Child } from "hono/jsx";
import { Refusal } from "../../../../engine/errors.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { formatPrice } from "../../../../engine/money.ts";
import type { Reply } from "../../../../engine/site.ts";
import { textField } from "../../../../kit/web/fields.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, Icon, PostForm } from "../../../../kit/web/markup.tsx";
import { type Html, orShowAgain, page, type Routes, redirect } from "../../../../kit/web/site.ts";
import { amend, switchRate } from "../../world/commands.ts";
import type { Offer, Setting, State } from "../../world/model.ts";
import { closedReason } from "../../world/reservations.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { type DetailField, DetailFields, readDetails } from "../parts/detail-fields.tsx";
import { offersBeside } from "../parts/lookup.ts";
import { type Booked, stillOpenIn } from "../parts/manage.tsx";
import { Photo } from "../parts/photos.tsx";
import { HOST, ledger, PROGRAMME } from "./brand.ts";
import { Layout } from "./layout.tsx";

export const floors = ["High floor", "Low floor"] as const;
export const lateCheckOuts = ["1:00 PM", "2:00 PM", "3:00 PM", "4:00 PM"] as const;

export const memberField: DetailField = {
  name: "member",
  label: "Member number",
  hint: "Nine digits",
  isOptional: true,
};
export const requestFields: readonly DetailField[] = [
  { name: "floor", label: "Floor", options: floors, hint: "No preference", isOptional: true },
  {
    name: "checkOut",
    label: "Late check-out",
    options: lateCheckOuts,
    hint: "Not needed",
    isOptional: true,
  },
];

export function choiceLabel({ room, rate }: Offer): string {
  return `${room.name}: ${rate.name}`;
}

type Editing = Booked & { readonly error?: string };

function editRoutes(
  part: string,
  Page: (props: Editing) => Html,
  save: (booked: Booked) => void,
): Routes<Setting, State> {
  const pattern = `${ledger.path}/:code/${part}`;
  return {
    [`GET ${pattern}`]: (visit: LodgingVisit) => page(<Page {...stillOpenIn(visit, HOST)} />),
    [`POST ${pattern}`]: (visit: LodgingVisit): Reply => {
      const booked = stillOpenIn(visit, HOST);
      return orShowAgain(
        () => {
          save(booked);
          return redirect(href(`${ledger.path}/${booked.reservation.code}`, { done: part }));
        },
        (error) => <Page {...booked} error={error} />,
      );
    },
  };
}

export const stayRoutes: Routes<Setting, State> = {
  ...editRoutes("membership", MembershipPage, ({ visit, reservation: { code } }) => {
    const member = textField(visit.form, "member").replace(/[\s-]/g, "");
    if (!/^(\d{9})?$/.test(member)) throw new Refusal("A member number has nine digits.");
    visit.world.issue(amend, { code, details: { member } });
  }),
  ...editRoutes("requests", RequestsPage, ({ visit, reservation: { code } }) => {
    visit.world.issue(amend, { code, details: readDetails(visit.form, requestFields) });
  }),
  ...editRoutes("room", RoomPage, ({ visit, reservation: { code } }) => {
    const rateId = textField(visit.form, "rate");
    if (!rateId) throw new Refusal("Choose a room and a rate.");
    visit.world.issue(switchRate, { code, rateId });
  }),
};

/** What a reservation's page adds to the usual. */
export function stayExtras({ visit, reservation, offer }: Booked): Html {
  const { code, details } = reservation;
  const isOpen = !closedReason(offer, reservation, visit.world.now);
  const requests = [details.floor, details.checkOut && `Late check-out at ${details.checkOut}`];
  const rows = [
    ["Room", offer.room.name, "room", "Change room"],
    ["Rate", `${offer.rate.name}, ${formatPrice(offer.rate.nightly)} a night`],
    ["Requests", requests.filter(Boolean).join(" · ") || "None", "requests", "Edit requests"],
    [PROGRAMME, details.member ?? "No number added", "membership", "Edit membership"],
  ];
  return (
    <section>
      <table class="particulars">
        {rows.map(([name, value, part, action]) => (
          <tr>
            <th>{name}</th>
            <td>{value}</td>
            <td>
              {isOpen && part && <a href={href(`${ledger.path}/${code}/${part}`)}>{action}</a>}
            </td>
          </tr>
        ))}
      </table>
    </section>
  );
}

function EditPage({
  visit,
  reservation,
  offer,
  error,
  title,
  children,
}: Editing & { readonly title: string; readonly children: Child }): Html {
  return (
    <Layout visit={visit} title={title}>
      <div class="manage edit">
        <a class="back" href={href(`${ledger.path}/${reservation.code}`)}>
          <Icon name="chevron-left" />
          {`${reservation.code}, ${offer.property.name}`}
        </a>
        <h1>{title}</h1>
        <PostForm request={visit} action={href(visit.path)}>
          {error && <Alert>{error}</Alert>}
          {children}
          <button type="submit" class="button">
            Save changes
          </button>
        </PostForm>
      </div>
    </Layout>
  );
}

function Fields({
  visit,
  reservation,
  fields,
}: Booked & { readonly fields: readonly DetailField[] }): Html {
  const filled = fields.map((field) => ({ ...field, initial: reservation.details[field.name] }));
  return <DetailFields form={visit.form} fields={filled} />;
}

function MembershipPage(props: Editing): Html {
  return (
    <EditPage {...props} title={PROGRAMME}>
      <p>Add the number on the front of your card, and this stay will earn points.</p>
      <Fields {...props} fields={[memberField]} />
    </EditPage>
  );
}

function RequestsPage(props: Editing): Html {
  return (
    <EditPage {...props} title="Special requests">
      <p>Requests are free. The hotel confirms them when you arrive.</p>
      <Fields {...props} fields={requestFields} />
    </EditPage>
  );
}

function RoomPage(props: Editing): Html {
  const rooms = [...groupBy(offersBeside(props.offer), ({ room }) => room)];
  return (
    <EditPage {...props} title="Change room">
      <p>The rate that you choose replaces your present one for the whole stay.</p>
      {rooms.map(([room, offers]) => (
        <div class="room-choice">
          {offers.slice(0, 1).map((offer) => (
            <Photo offer={offer} shot="bedroom" />
          ))}
          <div>
            <h3>
              {room.name} {room.name.startsWith("Premier") && <em>Recommended</em>}
            </h3>
            {offers.map((offer) => (
              <label class="tick">
                <input
                  type="radio"
                  name="rate"
                  value={offer.rate.id}
                  aria-label={choiceLabel(offer)}
                />
                <span aria-hidden="true">{offer.rate.name}</span>
                <b>{`${formatPrice(offer.rate.nightly)} a night`}</b>
              </label>
            ))}
          </div>
        </div>
      ))}
    </EditPage>
  );
}
