import { range } from "../../../../engine/lists.ts";
import { money, roundedTo } from "../../../../engine/money.ts";
import type { Random } from "../../../../engine/random.ts";
import { plotNear } from "../../../../kit/maps/addresses.ts";
import { beppu, hakone, kinosaki, kusatsu } from "../../../../kit/maps/cities/onsen-towns.ts";
import type { City } from "../../../../kit/maps/city.ts";
import type { Amenity } from "../../world/amenities.ts";
import type { Destination } from "../../world/destinations.ts";
import { hotel, plainRate, plainRoom } from "../../world/hotels.ts";
import type { Meals, Property, Rate, Room } from "../../world/model.ts";
import { freeUntilHours } from "../../world/policies.ts";
import { drawBookings, drawIds, type Locality, yearFrom } from "../../world/stock.ts";
import { HOST } from "./brand.ts";

const names =
  `月かげ 花ごろも 杉あかり 雲の井 水ぐるま 山ぼうし 風ひびき 霧の音 紅しだれ 竹あかり 星見 若すみれ
  笹なみ 梅ごよみ 朝がすみ 松しぐれ 雪ほたる 葉がくれ 千とせ川 石だたみ 藤なみ 萩の戸 宵まち 草まくら 鈴かぜ
  初しぐれ 楓あかね 里ごころ 白つばき 柳かげ 露くさ 木もれび 菊ひより 桐の葉 岩つつじ 夕なぎ`.split(
    /\s+/,
  );
const patterns = ["{}旅館", "湯宿 {}", "{}荘", "お宿 {}", "{}亭", "旅亭 {}"];

export const roomsWithABath = ["露天風呂付き和室", "離れ（客室露天風呂付き）"] as const;
/** Its bath is fed by the spring, but is indoors. */
export const INDOOR_BATH_ROOM = "温泉内風呂付き和室";

const roomTypes = [
  { name: "和室8畳", percent: 100, prevalence: 100 },
  { name: "和室10畳（大浴場露天風呂に近いお部屋）", percent: 112, prevalence: 45 },
  { name: INDOOR_BATH_ROOM, percent: 135, prevalence: 40 },
  { name: roomsWithABath[0], percent: 165, prevalence: 50 },
  { name: roomsWithABath[1], percent: 200, prevalence: 20 },
] as const;

const boards: readonly {
  meals?: Meals;
  titles: readonly string[];
  yen: number;
  prevalence: number;
}[] = [
  { titles: ["気ままに湯めぐり", "遅めの到着も安心"], yen: 0, prevalence: 70 },
  { meals: "breakfast", titles: ["朝ごはん自慢", "夜は温泉街へ"], yen: 1_700, prevalence: 75 },
  {
    meals: "dinner",
    titles: ["朝寝坊歓迎・会席料理", "早朝出発・旬の会席"],
    yen: 5_200,
    prevalence: 45,
  },
  {
    meals: "dinner and breakfast",
    titles: ["季節の会席", "料理長おまかせ"],
    yen: 7_000,
    prevalence: 80,
  },
];

/** Inns charge by the person, so each adult after the first pays the same again. */
export function perPerson(
  id: string,
  name: string,
  amount: number,
  meals: Meals | undefined,
): Rate {
  const nightly = roundedTo(money(amount, "JPY"), 100);
  return {
    ...plainRate(id, HOST, nightly, freeUntilHours(72)),
    name,
    meals,
    guestsIncluded: 1,
    extraGuestFee: nightly,
  };
}

export function drawInns({ streets, today }: Locality, random: Random): Property[] {
  const [words, calendar] = [random.shuffle(names), yearFrom(today)];
  return drawIds(random, random.int(30, 34)).map((id, index) => {
    const [base, kitchen] = [random.bell(6_000, 17_000), random.int(75, 140)];
    const offered = boards.filter(({ prevalence }) => random.chance(prevalence / 100));
    const plans = (offered.length > 0 ? offered : boards).map((board) => ({
      ...board,
      title: random.pick(board.titles),
    }));
    const rooms = roomTypes
      .filter(({ prevalence }) => random.chance(prevalence / 100))
      .map(({ name, percent }, number): Room => {
        const roomId = `${id}-${number + 1}`;
        const rates = plans.map(({ title, yen, meals }, plan) =>
          perPerson(`${roomId}-${plan + 1}`, title, (base * percent + yen * kitchen) / 100, meals),
        );
        const features = roomsWithABath.some((each) => each === name)
          ? (["open-air-bath"] as const)
          : [];
        return {
          ...plainRoom(roomId, { name, beds: range(4).map(() => "futon"), features }, rates),
          taken: drawBookings(calendar, random, 90),
        };
      });
    const at = plotNear(streets, random, random.pick(streets.city.districts).at, [0, 700]);
    const inn = hotel(
      { id, name: random.pick(patterns).replace("{}", words[index] ?? id), at, stars: 3, rooms },
      random,
    );
    const extras: readonly Amenity[] = ["shared-bath", "reservable-bath", "parking"];
    return {
      ...inn,
      amenities: ["wifi", ...extras.filter(() => random.chance(0.65))],
      rules: {
        ...inn.rules,
        checkIn: random.pick(["14:00", "15:00", "15:00", "16:00", "17:00"]),
        checkOut: "10:00",
      },
    };
  });
}

export function onsenTown(city: City): Destination {
  return {
    city,
    currency: "JPY",
    typicalNightly: 150,
    tax: { name: "Bathing tax", perAdultNight: 150 },
  };
}

export const onsenTowns = [beppu, hakone, kinosaki, kusatsu].map(onsenTown);
