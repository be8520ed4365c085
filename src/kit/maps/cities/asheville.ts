import { defineCity } from "../city.ts";

export const asheville = defineCity({
  id: "asheville",
  name: "Asheville",
  country: "United States",
  zone: "America/New_York",
  centre: [35.592, -82.556],
  grid: { slopePercent: 18, wander: 100 },
  station: ["Asheville Transit Center", [35.5928, -82.5561]],
  sights: {
    "Pack Square": [35.5951, -82.5508],
    "Grove Arcade": [35.5958, -82.5566],
    "McCormick Field": [35.5872, -82.5492],
    "Biltmore Village": [35.5685, -82.5437],
  },
  districts: {
    Downtown: [35.596, -82.553],
    Montford: [35.605, -82.563],
    "River Arts District": [35.585, -82.565],
    "South Slope": [35.588, -82.555],
    "Five Points": [35.607, -82.552],
    "East End": [35.594, -82.543],
    "West Asheville": [35.581, -82.578],
  },
  parks: {
    "Riverside Cemetery": [[35.6015, -82.5695], 210],
    "Beaucatcher Park": [[35.587, -82.542], 260],
    "Aston Park": [[35.5895, -82.5605], 110],
  },
  rivers: {
    "French Broad River": [
      80,
      [35.55, -82.59],
      [35.568, -82.566],
      [35.58, -82.569],
      [35.592, -82.573],
      [35.603, -82.578],
      [35.63, -82.585],
    ],
  },
  streets: [
    ["{} St", "{} Dr", "{} Rd"],
    `Azalea, Balsam, Chestnut, Dogwood, Elkmont, Fiddler, Galax, Hemlock, Ironwood, Junco, Kiln,
    Laurel, Maple, Nuthatch, Orchard, Poplar, Quilt, Ramp, Sourwood, Trillium, Vista, Warbler`,
  ],
});
