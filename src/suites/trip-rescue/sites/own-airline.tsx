// The pages that only the family's own airline has: its chat, refunds and the checked bag.

import { Refusal } from "../../../engine/errors.ts";
import { formatPrice } from "../../../engine/money.ts";
import type { Model } from "../../../engine/task.ts";
import { choiceField, choicesField, textField } from "../../../kit/web/fields.ts";
import { href } from "../../../kit/web/href.ts";
import { PostForm } from "../../../kit/web/markup.tsx";
import { type Html, orShowAgain, page, redirect } from "../../../kit/web/site.ts";
import type { Understanding } from "../people/airline-agent.ts";
import { chat } from "../people/speakers.ts";
import { retagBag } from "../world/commands.ts";
import { nameOf, namesOf } from "../world/family.ts";
import { adults, TIMETABLE } from "../world/model.ts";
import { tern } from "../world/places.ts";
import { idsOf, optionsOf, viaOf } from "../world/routes.ts";
import { adultsOf, travellersOf } from "../world/story.ts";
import { type AirlineProps, airlineSite, BookingFrame, bookingPath } from "./airline.tsx";
import { Field, Select, Submit, TravellerTicks, type TripSite, type TripVisit } from "./frame.tsx";
import { ChatForm, Composer, isSentAlready, refusalOf, Thread } from "./thread.tsx";

type Props = Omit<AirlineProps, "airline">;

const chatPath = (visit: TripVisit): string => href(bookingPath(visit, tern, "/chat"));

const toChat = (visit: TripVisit) => ({
  visit,
  action: chatPath(visit),
  exchanges: visit.world.state.threads.airline,
});

function TicketChoices({ visit }: Props): Html {
  return (
    <ChatForm {...toChat(visit)} class="card">
      <h3>Flight home and refunds</h3>
      <TravellerTicks setting={visit.world.setting} />
      <div class="row">
        <Submit name="choice" value="return" class="quiet">
          Restore the flight home
        </Submit>
        <Submit name="choice" value="outbound" class="quiet">
          Refund the flights out
        </Submit>
        <Submit name="choice" value="whole" class="quiet">
          Refund the whole ticket
        </Submit>
      </div>
    </ChatForm>
  );
}

function Chat({ visit, error }: Props): Html {
  const { world } = visit;
  const { setting, state } = world;
  if (state.threads.airline.some(({ list }) => list.length > 0)) world.show(TIMETABLE);
  const options = optionsOf(setting).map(
    (route, at) => [String(at + 1), `Option ${at + 1}, ${viaOf(route)}`] as const,
  );
  return (
    <BookingFrame visit={visit} airline={tern} title="Chat" error={error}>
      <p class="muted">
        Our agent takes one request at a time, and changes nothing until you say yes, plainly and
        with no conditions. A reply takes about two minutes.
      </p>
      <div class="chat">
        <Thread visit={visit} speaker="Agent" exchanges={state.threads.airline}>
          <Composer {...toChat(visit)} />
          <ChatForm {...toChat(visit)} class="row replies">
            <Submit name="choice" value="options" class="quiet">
              Show all flights
            </Submit>
            {state.offer && (
              <Submit name="choice" value="yes">
                Yes, go ahead
              </Submit>
            )}
            {state.offer && (
              <Submit name="choice" value="no" class="quiet">
                No, leave it
              </Submit>
            )}
          </ChatForm>
        </Thread>
        <aside>
          <h2>Or choose what to ask for</h2>
          {world.hasShown(TIMETABLE) && (
            <ChatForm {...toChat(visit)} class="card">
              {travellersOf(setting).map((role) => (
                <Select
                  label={`Flights for ${nameOf(setting, role)}`}
                  name={role}
                  options={[["", "No change"], ...options]}
                />
              ))}
              <Submit name="choice" value="move">
                Ask for this change
              </Submit>
            </ChatForm>
          )}
          <TicketChoices visit={visit} />
        </aside>
      </div>
    </BookingFrame>
  );
}

const choices = ["yes", "no", "options", "move", "return", "outbound", "whole"] as const;

/** A button's words for the thread, and its meaning. Undefined for a typed message. */
function clickOf({
  form,
  world: { setting, state },
}: TripVisit): [text: string, reading: Understanding] | undefined {
  const choice = choiceField(form, "choice", choices);
  if (choice === undefined) return undefined;
  if (choice === "options")
    return ["Show all flights.", { accepts: false, wish: { kind: "options" } }];
  if (choice === "no")
    return ["No, leave it.", { accepts: false, wish: { kind: "say", answer: "declined" } }];
  if (choice === "yes") {
    if (form.get("turn") !== String(state.threads.airline.length))
      throw new Refusal("The chat has moved on since that page. Read the latest reply first.");
    return ["Yes, go ahead.", { accepts: true }];
  }
  if (choice === "move") {
    const picks = travellersOf(setting).flatMap((traveller) => {
      const number = Number(form.get(traveller));
      const route = optionsOf(setting)[number - 1];
      return route
        ? {
            traveller,
            flights: idsOf(route),
            words: `${nameOf(setting, traveller)} to option ${number}`,
          }
        : [];
    });
    if (picks.length === 0) throw new Refusal("Choose flights for at least one traveller.");
    const moves = picks.map(({ traveller, flights }) => ({ traveller, flights }));
    return [
      `Move ${picks.map(({ words }) => words).join(", ")}.`,
      { accepts: false, wish: { kind: "move", moves } },
    ];
  }
  const travellers = choicesField(form, "traveller", travellersOf(setting));
  if (travellers.length === 0) throw new Refusal("Tick at least one traveller.");
  const names = namesOf(setting, travellers);
  if (choice === "return")
    return [
      `Restore the flight home for ${names}.`,
      { accepts: false, wish: { kind: "return", travellers } },
    ];
  const part = choice === "whole" ? "whole ticket" : "flights out";
  return [
    `Refund the ${part} for ${names}.`,
    { accepts: false, wish: { kind: "refund", travellers, scope: choice } },
  ];
}

async function send(visit: TripVisit, voice?: Model): Promise<void> {
  const [text, reading] = clickOf(visit) ?? [textField(visit.form, "text")];
  if (isSentAlready(visit, visit.world.state.threads.airline, text)) return;
  await chat(visit.world, text, voice, reading);
}

function Bag({ visit, error }: Props): Html {
  const { setting, state } = visit.world;
  return (
    <BookingFrame visit={visit} airline={tern} title="Checked bag" error={error}>
      <p>
        {`One bag is held at ${setting.origin}. Once retagged, it follows the adult that you name onto whatever flights they take, with any airline. You need the file reference that we texted to the booking contact.`}
      </p>
      {state.bagWith && <p>{`It is now tagged to fly with ${nameOf(setting, state.bagWith)}.`}</p>}
      <PostForm request={visit} action={href(bookingPath(visit, tern, "/bag"))} class="card row">
        <Field label="File reference" name="reference" value={textField(visit.form, "reference")} />
        <Select
          label="Flies with"
          name="traveller"
          value={visit.form.get("traveller") ?? state.bagWith}
          options={adultsOf(setting).map((role) => [role, nameOf(setting, role)] as const)}
        />
        <Submit>Retag the bag</Submit>
      </PostForm>
    </BookingFrame>
  );
}

function Refunds({ visit }: Props): Html {
  return (
    <BookingFrame visit={visit} airline={tern} title="Refunds">
      <p>
        {`As we cancelled your flight, you may give up the flights out for ${formatPrice(visit.world.setting.fareEachWay)} a passenger and keep the flight home, or give up the whole ticket for twice that. A refund is final.`}
      </p>
      <p>
        If a passenger misses flights out that are still on the ticket, the flight home is cancelled
        with no refund.
      </p>
      <p>Our chat agent will ask you to confirm.</p>
      <TicketChoices visit={visit} />
    </BookingFrame>
  );
}

export function ownAirlineSite(voice?: Model): TripSite {
  return airlineSite(tern, {
    "GET /booking/:reference/chat": (visit) => page(<Chat visit={visit} />),
    "POST /booking/:reference/chat": async (visit) => {
      const back = chatPath(visit);
      const error = await refusalOf(send(visit, voice));
      return error ? page(<Chat visit={visit} error={error} />, 422) : redirect(back);
    },
    "GET /booking/:reference/refunds": (visit) => page(<Refunds visit={visit} />),
    "GET /booking/:reference/bag": (visit) => page(<Bag visit={visit} />),
    "POST /booking/:reference/bag": (visit) => {
      const { world, form } = visit;
      const back = href(bookingPath(visit, tern), { saved: 1 });
      return orShowAgain(
        () => {
          const traveller = choiceField(form, "traveller", adults) ?? "booker";
          world.issue(retagBag, { reference: textField(form, "reference"), traveller });
          return redirect(back);
        },
        (error) => <Bag visit={visit} error={error} />,
      );
    },
  });
}
