import { defineCity } from "../city.ts";

export const halifax = defineCity({
  id: "halifax",
  name: "Halifax",
  country: "Canada",
  zone: "America/Halifax",
  centre: [44.648, -63.586],
  grid: { slopePercent: 36, wander: 15 },
  station: ["Halifax Station", [44.6397, -63.5686]],
  sights: {
    "Citadel Hill": [44.6474, -63.5803],
    "Maritime Museum": [44.6476, -63.5712],
    "Dalhousie University": [44.6366, -63.5917],
    "Hydrostone Market": [44.6622, -63.6012],
  },
  districts: {
    Downtown: [44.6465, -63.5745],
    "South End": [44.634, -63.577],
    "North End": [44.657, -63.593],
    "West End": [44.647, -63.607],
    Quinpool: [44.6445, -63.596],
    "Spring Garden": [44.6405, -63.583],
  },
  parks: {
    "Halifax Common": [[44.6495, -63.5895], 250],
    "Public Gardens": [[44.6428, -63.5822], 130],
    "Point Pleasant Park": [[44.6235, -63.569], 450],
  },
  railways: [
    [
      [44.639, -63.568],
      [44.631, -63.568],
      [44.629, -63.585],
      [44.641, -63.61],
      [44.66, -63.635],
    ],
  ],
  seas: [
    [
      [44.69, -63.635],
      [44.67, -63.601],
      [44.657, -63.579],
      [44.648, -63.569],
      [44.638, -63.5635],
      [44.62, -63.56],
      [44.58, -63.55],
      [44.58, -63.48],
      [44.71, -63.48],
      [44.71, -63.635],
    ],
  ],
  streets: [
    ["{} St", "{} Rd", "{} Lane"],
    `Anchor, Bellwood, Capstan, Dory, Eider, Fathom, Gannet, Hawser, Inlet, Jetty, Keel, Lantern,
    Mariner, Nettle, Osprey, Plover, Quay, Rigger, Spruce, Tern, Vessel, Wherry`,
  ],
});
