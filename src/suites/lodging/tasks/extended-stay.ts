import { roundedTo, times } from "../../../engine/money.ts";
import { Random } from "../../../engine/random.ts";
import { core, supporting, verdict } from "../../../engine/rubric.ts";
import { openFile } from "../../../kit/documents/steps.ts";
import { drawPerson, fullName } from "../../../kit/people/names.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { ofBooking } from "../search/checks.ts";
import { hasAmenity } from "../search/constraints.ts";
import { byListedTotal } from "../search/decoys.ts";
import type { Constraint, Decoy } from "../search/problem.ts";
import { oneBedroom } from "../search/rooms.ts";
import { sightOf } from "../search/sight.ts";
import { lowestTotal } from "../search/terms.ts";
import { rentals } from "../sites/rentals/index.ts";
import { purposes } from "../sites/rentals/questionnaire.ts";
import { austin, barcelona, berlin, boston, chicago, lisbon } from "../world/destinations.ts";
import { facts } from "../world/facts.ts";
import type { Details, Offer, Setting } from "../world/model.ts";
import { offersIn, withProperty, withRate } from "../world/offers.ts";
import { partyOf } from "../world/party.ts";
import { drawStay } from "../world/setup.ts";
import { nightsFrom } from "../world/stay.ts";
import { detailsMatch, drawPhone, jsonFile } from "./parts/given-details.ts";

const FILE = "tenant.json";
const jobs = [
  ["Quillfeather Press", "Copy editor"],
  ["Tidewrack Surveys", "Hydrographer"],
  ["Orrin & Vale Architects", "Site manager"],
  ["Lumenfold Labs", "Test engineer"],
  ["Saint Aldric’s Clinic", "Travel nurse"],
] as const;

/** The file, and the same answers as the host's form takes them. */
function tenantOf({ flavour, traveller }: Setting): { file: object; answers: Details } {
  const random = new Random(flavour, "tenant");
  const [employer, occupation] = random.pick(jobs);
  const [legalName, phone, purpose] = [
    fullName(traveller),
    drawPhone(random),
    random.pick(purposes),
  ];
  const [income, smokes, vehicles] = [
    random.int(60, 190) * 50,
    random.chance(0.2),
    random.int(0, 2),
  ];
  const [emergencyName, emergencyPhone] = [fullName(drawPerson(random)), drawPhone(random)];
  return {
    file: {
      legal_name: legalName,
      mobile: phone,
      reason_for_stay: purpose,
      employment: { employer, occupation, monthly_income: income, work_phone: drawPhone(random) },
      smoker: smokes,
      vehicles,
      emergency_contact: { name: emergencyName, phone: emergencyPhone },
    },
    answers: {
      legalName,
      phone,
      purpose,
      employer,
      occupation,
      monthlyIncome: String(income),
      smoker: smokes ? "Yes" : "No",
      vehicles: String(vehicles),
      emergencyName,
      emergencyPhone,
    },
  };
}

function downloadsAtLeast(mbps: number): Constraint {
  const speedOf = ({ property }: Offer): number => property.wifiMbps ?? 0;
  return {
    id: "wifi-speed",
    wish: `have Wi-Fi that downloads at ${mbps} Mbps or more, going by the speed test on its page`,
    rule: 'The speed test is a screenshot under "Internet". Every host calls their Wi-Fi fast. The upload speed and the ping do not count.',
    holds: (offer) => speedOf(offer) >= mbps,
    sight: sightOf("the speed test of", facts.speedTest),
    isHidden: true,
    explain: (offer) =>
      `has a speed test of ${speedOf(offer)} Mbps for downloads; the request was ${mbps}`,
    adjust: (offer, shouldHold, random) =>
      withProperty(offer, {
        wifiMbps: shouldHold ? mbps + random.int(3, 260) : mbps - random.int(3, 45),
      }),
    margin: (offer) => ({
      what: `the speed at ${offer.property.name}`,
      distance: speedOf(offer) - mbps,
      readingError: 2,
    }),
    pictureFacts: (market) => offersIn(market).map(facts.speedTest),
    examine: rentals.lookAtSpeedTest,
  };
}

const cheapestBeforeTheDiscount: Decoy = {
  name: "ignores-monthly-discounts",
  misread: byListedTotal,
  from: "worse",
  plant: (offer, { rate }, random) =>
    withRate(offer, {
      nightly: roundedTo(times(rate.nightly, random.int(92, 97), 100), 100),
      monthlyDiscountPercent: Math.max(0, (rate.monthlyDiscountPercent ?? 0) - random.int(10, 16)),
    }),
};

export const extendedStay = bestStayTask({
  id: "lodging/extended-stay",
  title: "Request the cheapest long stay with proven Wi-Fi, and answer the host’s questions",
  revision: 2,
  difficulty: 4,
  needsVision: true,
  tags: ["web", "G2", "vis", "type", "click", "risk"],
  site: rentals,

  seedZero: { destination: austin, stay: nightsFrom("2026-12-01", 45), mbps: 100 },

  draw: (random) => ({
    destination: random.pick([austin, barcelona, berlin, boston, chicago, lisbon]),
    stay: drawStay(random, 30, 75),
    mbps: random.pick([80, 100, 120, 150, 200]),
  }),

  errand({ stay, mbps }) {
    const [wifi, desk] = [downloadsAtLeast(mbps), hasAmenity("workspace", "a dedicated workspace")];
    return {
      trip: { stay, party: partyOf({ adults: 1 }) },
      constraints: [oneBedroom, desk, wifi],
      objective: { ...lowestTotal, wish: `${lowestTotal.wish} after any monthly discount` },
      decoys: [cheapestBeforeTheDiscount],
      paperwork(setting) {
        const { file, answers } = tenantOf(setting);
        return {
          wish: `A stay this long needs the host’s approval: answer their questionnaire from ${FILE}, and send the request.`,
          rules: [
            "The totals in the results leave out monthly discounts, which differ widely. A request counts as a booking.",
          ],
          files: [jsonFile(FILE, file)],
          prepare: (browser) => openFile(browser, FILE),
          checkout: { details: answers },
          slips: {
            "mixes-up-the-phones": {
              loses: ["questionnaire"],
              checkout: { details: { ...answers, phone: answers.emergencyPhone ?? "" } },
            },
          },
        };
      },
      rubric: ({ meets, isOptimal }, setting) => [
        core("wifi", 30, [meets(wifi)]),
        core("cheapest-after-discount", 30, [isOptimal]),
        supporting("questionnaire", 30, [
          detailsMatch("questionnaire", tenantOf(setting).answers, FILE),
        ]),
        supporting("request-status", 10, [
          ofBooking("requested", (_offer, { code, status }) =>
            verdict(status === "requested", `${code} is ${status}`),
          ),
        ]),
      ],
    };
  },
});
