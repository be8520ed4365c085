// A lodging task with a constraint of its own. docs/own-stays.md explains it.
import {
  bestStayTask,
  defineConstraint,
  destinations,
  drawStay,
  hasAmenity,
  lowestTotal,
  partyOf,
  staywick,
  withRules,
} from "errandry/lodging";

const upLate = defineConstraint({
  id: "up-late",
  wish: "let us make noise until 11 PM",
  need: { of: "quietFrom", atLeast: "23:00" },
  adjust: (offer, shouldHold, random) =>
    withRules(offer, { quietFrom: shouldHold ? "23:00" : random.pick(["21:00", "22:00"]) }),
});

export default bestStayTask({
  id: "band/night-owls",
  title: "Book the cheapest home where a duo can rehearse late",
  site: staywick,
  draw: (random) => ({ destination: random.pick(destinations), stay: drawStay(random, 2, 5) }),
  errand: ({ stay }) => ({
    trip: { stay, party: partyOf({ adults: 2 }) },
    constraints: [upLate, hasAmenity("parking", "free parking")],
    objective: lowestTotal,
  }),
});
