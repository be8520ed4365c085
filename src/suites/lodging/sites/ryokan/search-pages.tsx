import { must } from "../../../../engine/errors.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { times } from "../../../../engine/money.ts";
import type { Reply } from "../../../../engine/site.ts";
import { href, type Query } from "../../../../kit/web/href.ts";
import { Alert, HiddenFields, Icon } from "../../../../kit/web/markup.tsx";
import { type Html, page, type Routes } from "../../../../kit/web/site.ts";
import type { Amenity } from "../../world/amenities.ts";
import { offerProblem } from "../../world/availability.ts";
import { facts, factsAbout } from "../../world/facts.ts";
import { districtOf } from "../../world/figures.ts";
import type { Offer, Setting, State, Trip } from "../../world/model.ts";
import { nightCount } from "../../world/stay.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { Gallery } from "../parts/listing.tsx";
import { offersBeside, propertyIn } from "../parts/lookup.ts";
import { Photo } from "../parts/photos.tsx";
import { AlreadyBooked } from "../parts/repeats.tsx";
import { filterQuery, mostPopular, readSearch, type Search, showResults } from "../parts/search.ts";
import { FilterGroups } from "../parts/search-controls.tsx";
import { isTooLargeAParty } from "../parts/search-notices.tsx";
import { wishFor } from "../parts/trip-fields.tsx";
import { freeAmong } from "../parts/vacancy.ts";
import { HOST, ledger } from "./brand.ts";
import { askedTrip, catalogue, TripSelects, tripAsQuery } from "./enquiry.tsx";
import { facilityNames, mealsOf, repeatWords, townOf, tripInJapanese, yen } from "./japanese.ts";
import { Layout } from "./layout.tsx";

interface Props {
  readonly visit: LodgingVisit;
  readonly trip: Trip;
}

const TOO_SMALL = "空室はありますが、この人数で泊まれるお部屋はありません。";

export const searchRoutes: Routes<Setting, State> = {
  "GET /": (visit) => page(<FrontPage visit={visit} />),
  "GET /search": withTrip((props) => page(<ResultsPage {...props} />)),
  "GET /yado/:id": withTrip((props) => page(<InnPage {...props} />)),
};

export function withTrip(handle: (props: Props) => Reply): (visit: LodgingVisit) => Reply {
  return (visit) => {
    const trip = askedTrip(visit);
    return trip
      ? handle({ visit, trip })
      : page(<FrontPage visit={visit} error="ご予約いただける宿泊日を選択してください。" />);
  };
}

export function planLabel({ room, rate }: Offer): string {
  return `予約へ進む：${room.name}、${mealsOf(rate)}`;
}

function searchIn(visit: LodgingVisit): Search & { readonly market: Offer["market"] } {
  return {
    ...readSearch(visit, catalogue),
    market: must(visit.world.setting.markets[0], "a market"),
  };
}

function Rating({ offer: { property } }: { readonly offer: Offer }): Html {
  return (
    <span class="rating">{`★${(property.rating / 100).toFixed(1)}（${property.reviewCount}件）`}</span>
  );
}

function Price({ offer: { rate }, trip }: { readonly offer: Offer; readonly trip: Trip }): Html {
  return (
    <span class="price">
      <small>{`大人1名1泊 ${yen(rate.nightly)}`}</small>{" "}
      <b>{`合計 ${yen(times(rate.nightly, trip.party.adults * nightCount(trip.stay)))}`}</b>
    </span>
  );
}

function FrontPage({
  visit,
  error,
}: {
  readonly visit: LodgingVisit;
  readonly error?: string;
}): Html {
  const search = searchIn(visit);
  const town = townOf(search.market);
  return (
    <Layout visit={visit} title={`${town}の温泉旅館`}>
      <div class="cover">
        {mostPopular(search.market, HOST, 1).map((offer) => (
          <Photo offer={offer} shot={1} size="large" />
        ))}
        <h1>{`${town}の温泉旅館を探す`}</h1>
      </div>
      {error && <Alert>{error}</Alert>}
      <form class="sheet filters" action={href("/search")}>
        <TripSelects visit={visit} />
        <HiddenFields values={{ sort: filterQuery(search).sort }} />
        <FilterGroups search={search} />
        <button type="submit" class="button">
          この条件で検索
        </button>
      </form>
    </Layout>
  );
}

function ResultsPage({ visit, trip }: Props): Html {
  const search = { ...searchIn(visit), wish: wishFor(trip) };
  const results = showResults(
    visit,
    search,
    facts.rating,
    facts.room,
    facts.meals,
    facts.nightly,
    facts.price,
  );
  const to = (path: string, changes: Query = {}): string =>
    href(path, { ...tripAsQuery(trip), ...filterQuery(search), ...changes });
  return (
    <Layout visit={visit} title="検索結果">
      <section class="sheet conditions">
        <span>
          {[
            townOf(search.market),
            tripInJapanese(trip),
            ...search.ticked.map(({ label }) => label),
          ].join("／")}
        </span>
        <a class="chip" href={to("/")}>
          条件変更
        </a>
      </section>
      <nav class="sorts" aria-label="並び替え">
        {Object.entries(catalogue.sorts).map(([sort, { name }]) => (
          <a
            href={to("/search", { sort })}
            aria-current={sort === search.sort ? "true" : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
      <h2>{`${results.found}軒の宿が見つかりました`}</h2>
      {results.found === 0 && (
        <p class="empty">
          {isTooLargeAParty({ visit, search }) ? TOO_SMALL : "日程や条件を変えてお探しください。"}
        </p>
      )}
      {results.shown.map((offer) => (
        <section class="sheet inn">
          <a href={href(`/yado/${offer.property.id}`, tripAsQuery(trip))}>{offer.property.name}</a>
          <Photo offer={offer} />
          <div>
            <small>
              {districtOf(offer)} <Rating offer={offer} />
            </small>
            <span>
              <em>{mealsOf(offer.rate)}</em> {offer.room.name}
            </span>
            <Price offer={offer} trip={trip} />
          </div>
        </section>
      ))}
      <nav class="pager">
        {results.page > 1 && <a href={to("/search", { page: results.page - 1 })}>前へ</a>}
        <span>{`${results.page}／${results.pages}ページ`}</span>
        {results.page < results.pages && (
          <a href={to("/search", { page: results.page + 1 })}>次へ</a>
        )}
      </nav>
    </Layout>
  );
}

function InnPage({ visit, trip }: Props): Html {
  const inn = propertyIn(visit, HOST);
  const { name, rules, amenities } = inn.property;
  const free = offersBeside(inn).filter(
    (offer) => !offerProblem(offer, trip, visit.world.state.reservations),
  );
  visit.world.show(
    ...factsAbout([inn], facts.rating, facts.amenities, facts.checkIn),
    ...factsAbout(free, facts.room, facts.meals, facts.nightly, facts.price),
  );
  const isFull =
    freeAmong(offersBeside(inn), trip.stay, visit.world.state.reservations).length === 0;
  const shortage = isFull ? "この日程は満室です。" : TOO_SMALL;
  const facilities = Object.entries(facilityNames).filter(([id]) =>
    amenities.includes(id as Amenity),
  );
  return (
    <Layout visit={visit} title={name}>
      <Gallery offer={inn} photos={3} />
      <section class="sheet">
        <h1>{name}</h1>
        <p>
          {`${townOf(inn.market)}・${districtOf(inn)}`} <Rating offer={inn} />
        </p>
        <p>
          <Icon name="clock" />{" "}
          {`チェックイン ${rules.checkIn}〜19:00／チェックアウト ${rules.checkOut}`}
        </p>
        <p class="hint">{facilities.map(([, words]) => words).join("・")}</p>
      </section>
      <h2>お部屋とプラン</h2>
      <p class="hint inset">{`${tripInJapanese(trip)}。${free.length > 0 ? "料金は消費税込みです（入湯税別）。" : shortage}`}</p>
      <AlreadyBooked
        visit={visit}
        ledger={ledger}
        rooms={[{ offer: inn, trip }]}
        words={repeatWords}
      />
      {[...groupBy(free, ({ room }) => room)].map(([room, offers]) => (
        <section class="sheet">
          <h3>{room.name}</h3>
          {offers.map((offer) => (
            <div class="plan">
              <span>
                <em>{mealsOf(offer.rate)}</em> {`${offer.rate.name}プラン`}
              </span>
              <Price offer={offer} trip={trip} />
              <a
                class="button"
                href={href(`/plan/${offer.rate.id}`, tripAsQuery(trip))}
                aria-label={planLabel(offer)}
              >
                予約へ進む
              </a>
            </div>
          ))}
        </section>
      ))}
    </Layout>
  );
}
