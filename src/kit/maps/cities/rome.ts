import { defineCity } from "../city.ts";

export const rome = defineCity({
  id: "rome",
  name: "Rome",
  country: "Italy",
  zone: "Europe/Rome",
  centre: [41.898, 12.49],
  grid: { slopePercent: 70, wander: 90 },
  station: ["Termini Station", [41.9012, 12.5005]],
  sights: {
    Colosseum: [41.8902, 12.4922],
    Pantheon: [41.8986, 12.4769],
    "Trevi Fountain": [41.9009, 12.4833],
    "Spanish Steps": [41.906, 12.4828],
  },
  districts: {
    Monti: [41.8955, 12.492],
    Esquilino: [41.8935, 12.504],
    Trevi: [41.902, 12.486],
    Trastevere: [41.888, 12.469],
    "Castro Pretorio": [41.9065, 12.502],
    "Campo Marzio": [41.905, 12.477],
    Celio: [41.886, 12.498],
  },
  parks: {
    "Villa Borghese": [[41.9135, 12.486], 480],
    "Palatine Hill": [[41.889, 12.4865], 260],
    "Colle Oppio": [[41.892, 12.497], 140],
  },
  rivers: {
    Tiber: [
      85,
      [41.935, 12.467],
      [41.912, 12.472],
      [41.903, 12.473],
      [41.901, 12.463],
      [41.893, 12.469],
      [41.889, 12.48],
      [41.88, 12.472],
      [41.86, 12.474],
    ],
  },
  railways: [
    [
      [41.9004, 12.5022],
      [41.895, 12.511],
      [41.89, 12.521],
      [41.882, 12.54],
    ],
  ],
  streets: [
    ["Via {}", "Vicolo {}", "Viale {}"],
    `dei Cestari, del Melograno, delle Rondini, della Lanterna, dei Cordari, del Pozzo,
    delle Viole, della Meridiana, dei Vasai, del Leccio, delle Botti, della Pergola,
    dei Sediari, del Cedro, delle Mole, della Cisterna, dei Pini, del Gelso, delle Spighe,
    della Ruota, dei Fabbri, del Mirto`,
  ],
});
