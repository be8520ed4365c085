import { formatDay } from "../../../engine/dates.ts";
import { sortBy } from "../../../engine/lists.ts";
import { formatMoney } from "../../../engine/money.ts";
import type { Model } from "../../../engine/task.ts";
import { folded } from "../../../engine/words.ts";
import { textField } from "../../../kit/web/fields.ts";
import { href } from "../../../kit/web/href.ts";
import type { IconName } from "../../../kit/web/icon-names.ts";
import { Icon, Table } from "../../../kit/web/markup.tsx";
import { found, type Html, page, redirect } from "../../../kit/web/site.ts";
import { type Mail, mailOf, newMailOf } from "../desk/mail.ts";
import { type Paper, scansOf } from "../desk/papers.ts";
import { guideOf, wikiOf } from "../desk/wiki.ts";
import { otherClients, pastNotes } from "../notes/past-notes.ts";
import { cardFact } from "../people/cards.ts";
import { MESSAGES_EACH } from "../people/conversation.ts";
import { message } from "../people/speakers.ts";
import { documentRules, fareSearch, firm, HOTEL, hotelPlatform } from "../world/brands.ts";
import type { Contact, Role, Setting } from "../world/model.ts";
import { airport, clockAt, HOME, tern } from "../world/places.ts";
import { calledFor, contactsOf, termsOf, travellersOf } from "../world/story.ts";
import { contactName, deskMenu } from "./desk-menu.tsx";
import {
  type Brand,
  Facts,
  Field,
  Frame,
  Submit,
  type TripSite,
  type TripVisit,
  timedSite,
} from "./frame.tsx";
import { Composer, isSentAlready, refusalOf, Thread } from "./thread.tsx";

const brand: Brand = { ...firm, look: "desk", mark: "feather", menu: deskMenu };

const relations: Readonly<Record<Role, string>> = {
  booker: "parent, and our client",
  partner: "parent",
  elder: "grandmother",
  child: "child",
};

function familyName(setting: Setting): string {
  const { firstName, lastName } = setting.family.booker;
  return travellersOf(setting).length > 1 ? `The ${lastName} family` : `${firstName} ${lastName}`;
}

function PaperLinks({
  papers,
  under,
  icon,
}: {
  readonly papers: readonly Paper[];
  readonly under: string;
  readonly icon: IconName;
}): Html {
  return (
    <ul class="papers">
      {papers.map(({ title }, index) => (
        <li>
          <a href={href(`${under}/${index + 1}`)}>
            <Icon name={icon} />
            {title}
          </a>
        </li>
      ))}
    </ul>
  );
}

function Case({ visit }: { readonly visit: TripVisit }): Html {
  const { setting } = visit.world;
  const { caseNumber, opened, origin, destination, cancelled, references, hotel } = setting;
  const guide = guideOf(setting);
  return (
    <Frame visit={visit} brand={brand} title={`Case ${caseNumber}`}>
      <div class="card strip" aria-hidden="true">
        <p>
          <b>{origin}</b>
          {airport(origin).city}
        </p>
        <p class="way">
          <Icon name="plane" />
          <span class="pill bad">{`${cancelled.id} cancelled`}</span>
        </p>
        <p>
          <b>{destination}</b>
          {airport(destination).city}
        </p>
      </div>
      <Facts
        facts={{
          Client: guide ? (
            <a href={href("/clients/family")}>{familyName(setting)}</a>
          ) : (
            familyName(setting)
          ),
          Opened: clockAt(opened, origin),
          Problem: `${cancelled.id} from ${airport(origin).city} (${origin}) to ${airport(destination).city} (${destination}) is cancelled`,
          Airline: `${tern.name} (${tern.host}), reference ${references[tern.code]}`,
          ...(calledFor(setting, "hotel") && {
            Hotel: `${HOTEL}, through ${hotelPlatform.name} (${hotelPlatform.host}), confirmation ${hotel.confirmation}`,
          }),
          ...(guide && {
            "Fare search": fareSearch.host,
            "Document rules": documentRules.host,
            Guidance: <a href={href("/wiki/1")}>{guide.title}</a>,
          }),
        }}
      />
    </Frame>
  );
}

function ClientFile({ visit }: { readonly visit: TripVisit }): Html {
  const { setting } = visit.world;
  const rows = travellersOf(setting).map((role) => {
    const { firstName, lastName, born, passport, phone } = setting.family[role];
    const country = role === "elder" ? setting.nationality : HOME;
    return [
      `${firstName} ${lastName}`,
      relations[role],
      formatDay(born).slice(5),
      `${country}, ${passport}`,
      role === "child" ? "none" : phone,
    ];
  });
  return (
    <Frame visit={visit} brand={brand} title={familyName(setting)}>
      <div class="travellers">
        <Table heads={["Traveller", "Who", "Born", "Passport", "Phone"]} rows={rows} />
      </div>
      <Facts
        facts={{
          "Last updated": "Three months ago",
          "Needs and preferences": "None recorded. We have not asked.",
          "Card on file": setting.card,
          "Our commission on this trip": formatMoney(setting.commission),
        }}
      />
      <h2>Scans</h2>
      <PaperLinks papers={scansOf(setting)} under="/scans" icon="id-card" />
    </Frame>
  );
}

/** New mail comes last, so that every message keeps its address. */
const allMail = ({ world }: TripVisit): Mail[] => [...mailOf(world.setting), ...newMailOf(world)];

function Mailbox({ visit }: { readonly visit: TripVisit }): Html {
  const { setting } = visit.world;
  const search = textField(visit.query, "q");
  const newestFirst = sortBy([...allMail(visit).entries()], ([, { at }]) => -at);
  const rows = newestFirst.flatMap(([index, { at, from, subject, text }]) => {
    const whole = folded(`${from} ${subject} ${text}`);
    if (
      !folded(search)
        .split(" ")
        .every((word) => whole.includes(word))
    )
      return [];
    return [
      [clockAt(at, setting.origin), from, <a href={href(`/mail/${index + 1}`)}>{subject}</a>],
    ];
  });
  return (
    <Frame visit={visit} brand={brand} title="The family’s mailbox">
      <form action={href("/mail")} class="row search" autocomplete="off">
        <Field label="Search mail" name="q" value={search} />
        <Submit>Search</Submit>
      </form>
      {rows.length > 0 ? (
        <div class="mailbox">
          <Table heads={["Received", "From", "Subject"]} rows={rows} />
        </div>
      ) : (
        <p class="card empty">No message matches.</p>
      )}
    </Frame>
  );
}

function Messages({ visit, error }: { readonly visit: TripVisit; readonly error?: string }): Html {
  const { world } = visit;
  const contact = contactOf(visit);
  const [name, exchanges] = [contactName(world.setting, contact), world.state.threads[contact]];
  world.show(...exchanges.flatMap(({ cards }) => cards.map(cardFact)));
  return (
    <Frame visit={visit} brand={brand} title={`Messages with ${name}`} error={error}>
      <p class="muted">{`Sending waits for the reply, which takes a few minutes. ${exchanges.length} of ${MESSAGES_EACH} messages used.`}</p>
      <Thread visit={visit} speaker={name} exchanges={exchanges}>
        {contact === "group" && exchanges.length === 0 && (
          <p class="muted">The group is for news. Put questions to one person.</p>
        )}
        <Composer visit={visit} action={href(`/messages/${contact}`)} exchanges={exchanges} />
      </Thread>
    </Frame>
  );
}

const contactOf = ({ params, world }: TripVisit): Contact =>
  found(contactsOf(world.setting).find((each) => each === params.contact));

const numbered = <T,>({ params }: TripVisit, items: readonly T[]): T =>
  found(items[Number(params.number) - 1]);

const filedNotes = (setting: Setting): Paper[] =>
  termsOf(setting).pastNotes === "client files" ? pastNotes(setting) : [];

export function deskSite(voice?: Model): TripSite {
  const framed = (visit: TripVisit, title: string, body: Html) =>
    page(
      <Frame visit={visit} brand={brand} title={title}>
        {body}
      </Frame>,
    );
  const paper = (visit: TripVisit, { title, text, facts = [] }: Paper, look: string) => {
    visit.world.show(...facts);
    return framed(visit, title, <pre class={`card ${look}`}>{text}</pre>);
  };
  return timedSite(brand, {
    "GET /": (visit) => page(<Case visit={visit} />),
    "GET /clients": (visit) => {
      const { setting } = visit.world;
      const family = [
        <a href={href("/clients/family")}>{familyName(setting)}</a>,
        `${airport(setting.destination).city}, now`,
        "Case open",
      ];
      const others = otherClients.map(({ name, trip, wish }, index) => [
        name,
        index < filedNotes(setting).length ? (
          <a href={href(`/clients/closed/${index + 1}`)}>{trip}</a>
        ) : (
          trip
        ),
        wish,
      ]);
      return framed(
        visit,
        "Clients",
        <Table heads={["Client", "Latest trip", "Remarks"]} rows={[family, ...others]} />,
      );
    },
    "GET /clients/family": (visit) => page(<ClientFile visit={visit} />),
    "GET /clients/closed/:number": (visit) =>
      paper(visit, numbered(visit, filedNotes(visit.world.setting)), "article"),
    "GET /scans/:number": (visit) =>
      paper(visit, numbered(visit, scansOf(visit.world.setting)), "scan"),
    "GET /mail": (visit) => page(<Mailbox visit={visit} />),
    "GET /mail/:number": (visit) => {
      const { setting } = visit.world;
      const { at, from, subject, text, facts = [] } = numbered(visit, allMail(visit));
      visit.world.show(...facts);
      return framed(
        visit,
        subject,
        <article class="card article">
          <Facts facts={{ From: from, Received: clockAt(at, setting.origin) }} />
          <pre>{text}</pre>
        </article>,
      );
    },
    "GET /wiki": (visit) =>
      framed(
        visit,
        "Wiki",
        <PaperLinks papers={wikiOf(visit.world.setting)} under="/wiki" icon="file-text" />,
      ),
    "GET /wiki/:number": (visit) =>
      paper(visit, numbered(visit, wikiOf(visit.world.setting)), "article"),
    "GET /messages/:contact": (visit) => page(<Messages visit={visit} />),
    "POST /messages/:contact": async (visit) => {
      const [contact, text] = [contactOf(visit), textField(visit.form, "text")];
      const error = isSentAlready(visit, visit.world.state.threads[contact], text)
        ? undefined
        : await refusalOf(message(visit.world, contact, text, voice));
      return error
        ? page(<Messages visit={visit} error={error} />, 422)
        : redirect(href(`/messages/${contact}`));
    },
  });
}
