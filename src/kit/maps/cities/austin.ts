import { defineCity } from "../city.ts";

export const austin = defineCity({
  id: "austin",
  name: "Austin",
  country: "United States",
  zone: "America/Chicago",
  centre: [30.267, -97.742],
  grid: { slopePercent: -30, wander: 10 },
  station: ["Downtown Station", [30.265, -97.7393]],
  sights: {
    "Texas Capitol": [30.2747, -97.7404],
    "Convention Center": [30.2635, -97.7396],
    "Blanton Museum": [30.281, -97.7374],
    "Long Center": [30.26, -97.7512],
  },
  districts: {
    Downtown: [30.269, -97.744],
    "East Austin": [30.263, -97.725],
    Clarksville: [30.279, -97.76],
    "Bouldin Creek": [30.251, -97.756],
    "Travis Heights": [30.246, -97.743],
    "West Campus": [30.286, -97.746],
    "Swede Hill": [30.274, -97.728],
  },
  parks: {
    "Zilker Park": [[30.267, -97.771], 430],
    "Pease Park": [[30.283, -97.7525], 170],
    "Waterloo Park": [[30.274, -97.736], 110],
  },
  rivers: {
    "Lady Bird Lake": [
      140,
      [30.295, -97.79],
      [30.272, -97.768],
      [30.265, -97.754],
      [30.26, -97.743],
      [30.25, -97.737],
      [30.247, -97.72],
      [30.248, -97.69],
    ],
  },
  streets: [
    ["{} St", "{} Ln", "{} Trl"],
    `Agave, Bluestem, Caliche, Dovetail, Encino, Flint, Grackle, Hackberry, Indigo, Juniper,
    Kestrel, Lantana, Mesquite, Nopal, Ocotillo, Pecan, Quail, Redbud, Sotol, Tallow, Verbena,
    Yucca`,
  ],
});
