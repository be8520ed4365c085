import { defineCity } from "../city.ts";

export const portland = defineCity({
  id: "portland",
  name: "Portland",
  country: "United States",
  zone: "America/Los_Angeles",
  centre: [45.523, -122.668],
  grid: { slopePercent: 2, wander: 0 },
  station: ["Union Station", [45.529, -122.6768]],
  sights: {
    "Pioneer Courthouse Square": [45.5189, -122.6793],
    "Convention Center": [45.5283, -122.6631],
    "Lan Su Garden": [45.5256, -122.673],
    "Portland Art Museum": [45.5162, -122.6834],
  },
  districts: {
    "Pearl District": [45.529, -122.684],
    Downtown: [45.517, -122.68],
    Buckman: [45.517, -122.653],
    Kerns: [45.526, -122.646],
    Irvington: [45.539, -122.651],
    "Goose Hollow": [45.519, -122.693],
    "Ladd’s Addition": [45.508, -122.649],
  },
  parks: {
    "Lone Fir": [[45.518, -122.642], 190],
    "Holladay Park": [[45.5305, -122.6535], 100],
    "Washington Park": [[45.519, -122.705], 420],
  },
  rivers: {
    "Willamette River": [
      150,
      [45.48, -122.668],
      [45.505, -122.667],
      [45.515, -122.671],
      [45.525, -122.667],
      [45.533, -122.676],
      [45.545, -122.693],
      [45.565, -122.72],
    ],
  },
  streets: [
    ["{} St", "{} Ave", "{} Ct"],
    `Aspen, Bracken, Cedar, Drizzle, Elder, Fern, Gorge, Heron, Ibis, Jasper, Kinglet, Lichen,
    Moss, Noble, Otter, Pumice, Quince, Rainier, Sorrel, Timber, Umber, Vine`,
  ],
});
