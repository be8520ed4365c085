import { MINUTE } from "../../../../engine/clock.ts";
import { formatShortDay } from "../../../../engine/dates.ts";
import { textField } from "../../../../kit/web/fields.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, PostForm } from "../../../../kit/web/markup.tsx";
import { type Html, orShowAgain, page, type Routes, redirect } from "../../../../kit/web/site.ts";
import { MAX_MESSAGE_LENGTH, messageHost } from "../../world/commands.ts";
import { REPLY_MINUTES, topicsAskedIn } from "../../world/hosts.ts";
import type { Offer, Setting, State } from "../../world/model.ts";
import { findOffer } from "../../world/offers.ts";
import { formatStay } from "../../world/stay.ts";
import { readTowelWish } from "../../world/towels.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { HOST } from "./brand.ts";
import { Avatar, BackLink, homeOf, Layout } from "./layout.tsx";

const PREVIEW_LENGTH = 80;

interface Props {
  readonly visit: LodgingVisit;
  readonly offer: Offer;
}

export const inboxRoutes: Routes<Setting, State> = {
  "GET /inbox": (visit) => page(<InboxPage visit={visit} />),
  "GET /inbox/:id": (visit) => page(<ThreadPage visit={visit} offer={homeOf(visit)} />),
  "POST /inbox/:id": (visit) => {
    const offer = homeOf(visit);
    return orShowAgain(
      () => {
        send({ visit, offer }, textField(visit.form, "text"));
        return redirect(href(`/inbox/${offer.property.id}`));
      },
      (error) => <ThreadPage visit={visit} offer={offer} error={error} />,
    );
  },
};

function send({ visit: { world }, offer: { property } }: Props, text: string): void {
  const [propertyId, read] = [property.id, text.slice(0, MAX_MESSAGE_LENGTH)];
  if (property.hostOffers) {
    world.issue(messageHost, { propertyId, text, asked: topicsAskedIn(read) });
    world.spend(REPLY_MINUTES * MINUTE);
  } else {
    const earlier = world.state.messages.filter((each) => each.propertyId === propertyId);
    world.issue(messageHost, { propertyId, text, towels: readTowelWish(read, earlier) });
  }
}

/** The home, and the bookings there, that a conversation is about. */
function subjectOf({ visit, offer }: Props): string {
  const bookings = visit.world.state.reservations
    .filter(({ rateId, status }) => rateId === offer.rate.id && status === "confirmed")
    .map(({ code, stay }) => `${code}, ${formatStay(stay)}`);
  return [offer.property.name, ...bookings].join(" · ");
}

function InboxPage({ visit }: { readonly visit: LodgingVisit }): Html {
  const { setting, state } = visit.world;
  const newestFirst = state.messages.toReversed();
  const rows = [...new Set(newestFirst.map(({ propertyId }) => propertyId))].flatMap((id) => {
    const offer = findOffer(
      setting,
      ({ property, rate }) => property.id === id && rate.seller === HOST,
    );
    const last = newestFirst.find(({ propertyId }) => propertyId === id);
    if (!offer || !last) return [];
    const preview =
      last.text.length > PREVIEW_LENGTH ? `${last.text.slice(0, PREVIEW_LENGTH)}…` : last.text;
    return (
      <li>
        <Avatar name={offer.property.host.name} />
        <span>
          <a class="cover" href={href(`/inbox/${id}`)}>
            {offer.property.host.name}
          </a>
          <span>{subjectOf({ visit, offer })}</span>
          <span class="muted">{`${last.from === "guest" ? "You: " : ""}${preview}`}</span>
        </span>
        <small class="muted">{formatShortDay(last.sentOn)}</small>
      </li>
    );
  });
  return (
    <Layout visit={visit} title="Inbox" width="narrow">
      <h1>Inbox</h1>
      {rows.length > 0 ? <ul class="rows">{rows}</ul> : <p class="empty">No messages yet.</p>}
    </Layout>
  );
}

function ThreadPage({ visit, offer, error }: Props & { readonly error?: string }): Html {
  const { id, host } = offer.property;
  const messages = visit.world.state.messages.filter(({ propertyId }) => propertyId === id);
  visit.world.show(...messages.flatMap(({ facts = [] }) => facts));
  return (
    <Layout visit={visit} title={`Messages with ${host.name}`} width="narrow">
      <BackLink to={href("/inbox")}>All messages</BackLink>
      <h1>{host.name}</h1>
      <p class="muted">{subjectOf({ visit, offer })}</p>
      <ul class="thread">
        {messages.map(({ from, text, sentOn }) => (
          <li class={from}>
            <small>{`${from === "guest" ? "You" : host.name} · ${formatShortDay(sentOn)}`}</small>
            <span>{text}</span>
          </li>
        ))}
      </ul>
      {messages.at(-1)?.from === "guest" && (
        <p class="hint">Sent. {host.name} usually replies within a day.</p>
      )}
      {offer.property.hostOffers && (
        <p class="hint">{`${host.name} takes about ${REPLY_MINUTES} minutes to reply. Writing does not reserve any dates.`}</p>
      )}
      <PostForm request={visit} action={href(`/inbox/${id}`)} class="compose">
        {error && <Alert>{error}</Alert>}
        <textarea name="text" rows={3} aria-label="Message" placeholder={`Write to ${host.name}`}>
          {textField(visit.form, "text")}
        </textarea>
        <button type="submit" class="button">
          {offer.property.hostOffers ? "Send and wait for the reply" : "Send"}
        </button>
      </PostForm>
    </Layout>
  );
}
