import { defineCity } from "../city.ts";

export const denver = defineCity({
  id: "denver",
  name: "Denver",
  country: "United States",
  zone: "America/Denver",
  centre: [39.748, -104.992],
  grid: { slopePercent: 100, wander: 0 },
  station: ["Union Station", [39.753, -105.0]],
  sights: {
    "State Capitol": [39.7393, -104.9848],
    "Coors Field": [39.7559, -104.9942],
    "Convention Center": [39.7425, -104.996],
    "Denver Art Museum": [39.7372, -104.9893],
  },
  districts: {
    LoDo: [39.7515, -104.998],
    "Five Points": [39.755, -104.978],
    "Capitol Hill": [39.734, -104.978],
    Highland: [39.761, -105.012],
    Uptown: [39.744, -104.978],
    "Golden Triangle": [39.734, -104.991],
    Auraria: [39.744, -105.006],
  },
  parks: {
    "Commons Park": [[39.7572, -105.0052], 150],
    "Civic Center Park": [[39.7392, -104.9888], 140],
    "Cheesman Park": [[39.733, -104.9665], 300],
  },
  rivers: {
    "South Platte River": [
      50,
      [39.71, -105.005],
      [39.735, -105.017],
      [39.749, -105.015],
      [39.757, -105.008],
      [39.767, -104.994],
      [39.79, -104.97],
    ],
  },
  streets: [
    ["{} St", "{} Ave", "{} Pl"],
    `Assay, Bristlecone, Columbine, Divide, Elk, Foothill, Granite, Hogback, Ironside, Jackpine,
    Kettle, Lodgepole, Marmot, Nugget, Outcrop, Pika, Quartz, Ridge, Sage, Talus, Vale, Windrow`,
  ],
});
