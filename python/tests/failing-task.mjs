import dentist from "../../examples/own-task/dentist.ts";

function respond() {
  throw new Error("The site is broken");
}

export default {
  ...dentist,
  id: "test/failing",
  sites: [{ host: "broken.test", name: "Broken", respond }],
};
