import { defineCity } from "../city.ts";

export const barcelona = defineCity({
  id: "barcelona",
  name: "Barcelona",
  country: "Spain",
  zone: "Europe/Madrid",
  centre: [41.389, 2.163],
  grid: { slopePercent: 100, wander: 8 },
  station: ["Sants Station", [41.3791, 2.14]],
  sights: {
    "Sagrada Família": [41.4036, 2.1744],
    "Plaça de Catalunya": [41.387, 2.17],
    "La Pedrera": [41.3954, 2.162],
    "Barcelona Cathedral": [41.384, 2.1762],
  },
  districts: {
    Eixample: [41.391, 2.161],
    "Gothic Quarter": [41.3825, 2.177],
    "El Raval": [41.379, 2.168],
    Gràcia: [41.403, 2.156],
    "Sant Antoni": [41.379, 2.158],
    "El Born": [41.386, 2.183],
    Sants: [41.377, 2.142],
  },
  parks: {
    "Parc de la Ciutadella": [[41.388, 2.1875], 260],
    Montjuïc: [[41.3655, 2.158], 600],
    "Parc de Joan Miró": [[41.378, 2.148], 130],
  },
  seas: [
    [
      [41.33, 2.16],
      [41.366, 2.177],
      [41.376, 2.18],
      [41.38, 2.193],
      [41.392, 2.206],
      [41.43, 2.24],
      [41.43, 2.3],
      [41.33, 2.3],
    ],
  ],
  streets: [
    ["Carrer {}", "Passatge {}", "Avinguda {}"],
    `dels Til·lers, del Molí, de les Orenetes, de la Font, dels Teixidors, del Far,
    de les Moreres, de la Vinya, dels Ametllers, del Pou, de les Veles, de la Sínia,
    dels Boters, del Llorer, de les Roses, de la Palma, dels Corders, del Roure, de les Eres,
    de la Lluna, dels Pins, del Timó`,
  ],
});
