import { roundedTo, times } from "../../../engine/money.ts";
import { Random } from "../../../engine/random.ts";
import { core, supporting, verdict } from "../../../engine/rubric.ts";
import { openFile } from "../../../kit/documents/steps.ts";
import { drawPerson, fullName } from "../../../kit/people/names.ts";
import type { Decoy } from "../constraints/problem.ts";
import { downloadsAtLeast, hasAmenity } from "../constraints/property.ts";
import { oneBedroom } from "../constraints/rooms.ts";
import { lowestTotal } from "../constraints/terms.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { ofBooking } from "../search/checks.ts";
import { byListedTotal } from "../sites/rentals/decoys.ts";
import { rentals } from "../sites/rentals/index.ts";
import { purposes } from "../sites/rentals/questionnaire.ts";
import { austin, barcelona, berlin, boston, chicago, lisbon } from "../world/destinations.ts";
import type { Details, Setting } from "../world/model.ts";
import { withRate } from "../world/offers.ts";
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
