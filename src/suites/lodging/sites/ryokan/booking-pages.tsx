// A booking is first held without payment, and is confirmed by paying for it.

import { Refusal } from "../../../../engine/errors.ts";
import { minus, times } from "../../../../engine/money.ts";
import type { Reply } from "../../../../engine/site.ts";
import { fullName } from "../../../../kit/people/names.ts";
import { href } from "../../../../kit/web/href.ts";
import { PostForm } from "../../../../kit/web/markup.tsx";
import { type Html, page, type Routes, redirect } from "../../../../kit/web/site.ts";
import { payDraft } from "../../world/commands.ts";
import { facts, factsAbout, quoteFacts } from "../../world/facts.ts";
import type { Offer, Reservation, Setting, State, Trip } from "../../world/model.ts";
import { totalOf } from "../../world/pricing.ts";
import { nightCount } from "../../world/stay.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { CheckoutForm, type Purchase, placeOrder } from "../parts/checkout.tsx";
import { rateIn } from "../parts/lookup.ts";
import { type Booked, bookedIn, bookingsAt, cancelRoute } from "../parts/manage.tsx";
import { RepeatRefusal } from "../parts/repeats.tsx";
import { HOST, ledger } from "./brand.ts";
import { mealsOf, repeatWords, tripInJapanese, yen } from "./japanese.ts";
import { Layout } from "./layout.tsx";
import { withTrip } from "./search-pages.tsx";

const arrivalTimes = ["14:00", "15:00", "16:00", "17:00", "18:00", "19:00"];
const statusNames: Readonly<Record<Reservation["status"], string>> = {
  "awaiting-payment": "仮予約（お支払い待ち）",
  confirmed: "予約確定（お支払い済み）",
  requested: "宿の回答待ち",
  cancelled: "キャンセル済み",
};

function arrivalsAt({ property }: Offer): string[] {
  return arrivalTimes.filter((time) => time >= property.rules.checkIn);
}

export const bookingRoutes: Routes<Setting, State> = {
  "GET /plan/:rate": withTrip(({ visit, trip }) => {
    const offer = rateIn(visit, HOST, visit.params.rate);
    // It offers only the arrival times from which the inn takes guests.
    const shown = factsAbout([offer], facts.room, facts.meals, facts.checkIn);
    visit.world.show(...quoteFacts(offer, trip.stay), ...shown);
    return page(<DetailsPage visit={visit} offer={offer} trip={trip} />);
  }),
  "POST /plan/:rate": withTrip(({ visit, trip }) => {
    const offer = rateIn(visit, HOST, visit.params.rate);
    const arrival = arrivalsAt(offer).find((time) => time === visit.form.get("arrival"));
    const again = (error: string): Reply =>
      page(<DetailsPage visit={visit} offer={offer} trip={trip} error={error} />, 422);
    if (!arrival) return again("チェックイン予定時刻を選択してください。");
    try {
      return placeOrder(visit, ledger, [{ offer, trip, details: { arrival } }], { by: "draft" });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return again(
        error instanceof RepeatRefusal
          ? "すでにご予約があるため、予約していません。追加する場合は、チェックを入れてください。"
          : "申し訳ありません。このお部屋はご予約いただけません。",
      );
    }
  }),
  "GET /yoyaku": (visit) => page(<ListPage visit={visit} />),
  "GET /yoyaku/:code": (visit) => page(<PaymentPage {...bookedIn(visit, HOST)} />),
  "POST /yoyaku/:code/pay": (visit) => {
    const { code } = bookedIn(visit, HOST).reservation;
    visit.world.issue(payDraft, { code, card: visit.world.setting.card });
    return redirect(href(`${ledger.path}/${code}`));
  },
  ...cancelRoute({ ...ledger, host: HOST }),
};

function Steps({ at }: { readonly at: number }): Html {
  return (
    <ol class="steps" aria-hidden="true">
      {["内容の入力", "お支払い", "予約完了"].map((step, index) => (
        <li class={index === at ? "on" : undefined}>{step}</li>
      ))}
    </ol>
  );
}

function Summary({
  offer,
  trip,
  arrival,
}: {
  readonly offer: Offer;
  readonly trip: Trip;
  readonly arrival?: string;
}): Html {
  const total = totalOf(offer, trip);
  const lodging = times(offer.rate.nightly, trip.party.adults * nightCount(trip.stay));
  const rows = [
    ["宿", offer.property.name],
    ["お部屋", offer.room.name],
    ["お食事", mealsOf(offer.rate)],
    ["日程", tripInJapanese(trip)],
    ["到着予定", arrival],
    ["宿泊料金", yen(lodging)],
    ["入湯税", yen(minus(total, lodging))],
    ["お支払い合計", yen(total)],
  ];
  return (
    <table class="summary">
      {rows.map(
        ([name, value]) =>
          value && (
            <tr>
              <th>{name}</th>
              <td>{value}</td>
            </tr>
          ),
      )}
    </table>
  );
}

function DetailsPage({ visit, offer, trip, error }: Purchase): Html {
  return (
    <Layout visit={visit} title="予約内容の入力">
      <Steps at={0} />
      <CheckoutForm
        visit={visit}
        ledger={ledger}
        rooms={[{ offer, trip }]}
        words={repeatWords}
        error={error}
      >
        <section class="sheet">
          <Summary offer={offer} trip={trip} />
          <p>{`ご予約者：${fullName(visit.world.setting.traveller)} 様`}</p>
          <fieldset>
            <legend>チェックイン予定時刻（必須）</legend>
            <div class="times">
              {arrivalsAt(offer).map((time) => (
                <label class="tick">
                  <input
                    type="radio"
                    name="arrival"
                    value={time}
                    checked={time === visit.form.get("arrival")}
                  />
                  {time}
                </label>
              ))}
            </div>
          </fieldset>
          <p class="hint">次の画面へ進むと、お部屋を仮予約します。料金はまだ発生しません。</p>
          <button type="submit" class="button">
            お支払いへ進む
          </button>
        </section>
      </CheckoutForm>
    </Layout>
  );
}

function PaymentPage({ visit, reservation, offer }: Booked): Html {
  const { code, status, details } = reservation;
  const path = `${ledger.path}/${code}`;
  return (
    <Layout visit={visit} title={status === "awaiting-payment" ? "お支払い" : "予約内容"}>
      {status !== "cancelled" && <Steps at={status === "confirmed" ? 2 : 1} />}
      <section class="sheet">
        <h1>{statusNames[status]}</h1>
        <p class="muted">{`予約番号 ${code}`}</p>
        <Summary offer={offer} trip={reservation} arrival={details.arrival} />
        {status === "awaiting-payment" && (
          <PostForm request={visit} action={href(`${path}/pay`)}>
            <p>{`登録済みのカード（下4桁 ${visit.world.setting.card.number.slice(-4)}）`}</p>
            <button type="submit" class="button">
              このカードで支払い、予約を確定する
            </button>
          </PostForm>
        )}
        {status !== "cancelled" && (
          <PostForm request={visit} action={href(`${path}/cancel`)}>
            <button type="submit" class="chip">
              この予約をキャンセルする
            </button>
            <p class="hint">キャンセル料は宿泊日の3日前まで無料です。</p>
          </PostForm>
        )}
      </section>
    </Layout>
  );
}

function ListPage({ visit }: { readonly visit: LodgingVisit }): Html {
  const bookings = bookingsAt(visit, HOST);
  return (
    <Layout visit={visit} title="予約の確認">
      <h2>予約の確認</h2>
      {bookings.length === 0 && <p class="empty">ご予約はまだありません。</p>}
      {bookings.map(({ reservation, offer }) => (
        <section class="sheet">
          <a
            href={href(`${ledger.path}/${reservation.code}`)}
          >{`${offer.property.name}（${reservation.code}）`}</a>
          <p>{tripInJapanese(reservation)}</p>
          <b>{statusNames[reservation.status]}</b>
        </section>
      ))}
    </Layout>
  );
}
