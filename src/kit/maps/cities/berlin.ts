import { defineCity } from "../city.ts";

export const berlin = defineCity({
  id: "berlin",
  name: "Berlin",
  country: "Germany",
  zone: "Europe/Berlin",
  centre: [52.519, 13.393],
  grid: { slopePercent: 11, wander: 70 },
  station: ["Friedrichstraße Station", [52.5203, 13.3869]],
  sights: {
    "Brandenburg Gate": [52.5163, 13.3777],
    "Museum Island": [52.5193, 13.3988],
    "TV Tower": [52.5208, 13.4094],
    "Checkpoint Charlie": [52.5075, 13.3904],
    Gendarmenmarkt: [52.5136, 13.3927],
  },
  districts: {
    Mitte: [52.5165, 13.3895],
    Scheunenviertel: [52.5268, 13.403],
    "Oranienburger Vorstadt": [52.5315, 13.383],
    Kreuzberg: [52.5025, 13.398],
    Tiergarten: [52.5085, 13.369],
    Luisenstadt: [52.5095, 13.414],
    "Prenzlauer Berg": [52.5345, 13.413],
  },
  parks: {
    "Großer Tiergarten": [[52.5142, 13.366], 480],
    Monbijoupark: [[52.5235, 13.3968], 120],
    Weinbergspark: [[52.5322, 13.4012], 130],
    Invalidenpark: [[52.5293, 13.3768], 110],
  },
  rivers: {
    Spree: [
      52,
      [52.52, 13.31],
      [52.5175, 13.358],
      [52.5235, 13.372],
      [52.5192, 13.379],
      [52.5226, 13.388],
      [52.5222, 13.398],
      [52.5145, 13.407],
      [52.5148, 13.418],
      [52.495, 13.47],
    ],
  },
  railways: [
    [
      [52.519, 13.32],
      [52.5255, 13.369],
      [52.5208, 13.382],
      [52.5196, 13.392],
      [52.5238, 13.405],
      [52.516, 13.419],
      [52.505, 13.47],
    ],
  ],
  streets: [
    ["{}straße", "{}weg", "{}allee"],
    `Ahorn, Birken, Drossel, Erlen, Falken, Gerber, Hafer, Imker, Kastanien, Lerchen, Mühlen, Nelken,
    Pappel, Quellen, Reiher, Sattler, Tannen, Ulmen, Veilchen, Weber, Zeisig, Färber`,
  ],
});
