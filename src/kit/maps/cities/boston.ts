import { defineCity } from "../city.ts";

export const boston = defineCity({
  id: "boston",
  name: "Boston",
  country: "United States",
  zone: "America/New_York",
  centre: [42.351, -71.07],
  grid: { slopePercent: 38, wander: 60 },
  station: ["South Station", [42.3519, -71.0552]],
  sights: {
    "Faneuil Hall": [42.36, -71.0562],
    "Copley Square": [42.35, -71.0765],
    "Fenway Park": [42.3467, -71.0972],
    "State House": [42.3587, -71.0638],
  },
  districts: {
    "Back Bay": [42.3505, -71.081],
    "Beacon Hill": [42.3588, -71.068],
    "South End": [42.341, -71.074],
    "North End": [42.365, -71.055],
    Downtown: [42.355, -71.059],
    Fenway: [42.344, -71.094],
    "South Boston": [42.338, -71.05],
  },
  parks: {
    "Boston Common": [[42.355, -71.0665], 250],
    "Back Bay Fens": [[42.3415, -71.095], 220],
  },
  rivers: {
    "Charles River": [
      150,
      [42.36, -71.13],
      [42.3535, -71.108],
      [42.3555, -71.088],
      [42.361, -71.076],
      [42.369, -71.066],
      [42.372, -71.05],
    ],
  },
  seas: [
    [
      [42.4, -71.05],
      [42.368, -71.049],
      [42.357, -71.048],
      [42.349, -71.032],
      [42.33, -71.025],
      [42.3, -71.03],
      [42.3, -70.95],
      [42.4, -70.95],
    ],
  ],
  streets: [
    ["{} St", "{} Pl", "{} Row"],
    `Almond, Beckett, Cooper, Dartwell, Exeley, Foundry, Gilder, Harrow, Ivy, Joiner, Kettle,
    Larch, Milner, Nutmeg, Oriel, Pewter, Quill, Ropewalk, Saddler, Thatcher, Vestry, Wick`,
  ],
});
