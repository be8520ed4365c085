import { defineCity } from "../city.ts";

export const florence = defineCity({
  id: "florence",
  name: "Florence",
  country: "Italy",
  zone: "Europe/Rome",
  centre: [43.774, 11.252],
  grid: { slopePercent: -36, wander: 85 },
  station: ["Santa Maria Novella Station", [43.7765, 11.248]],
  sights: {
    Duomo: [43.7731, 11.256],
    Uffizi: [43.7683, 11.2556],
    "Santa Croce": [43.7686, 11.2623],
    "Palazzo Pitti": [43.7652, 11.25],
    Accademia: [43.7768, 11.2587],
  },
  districts: {
    "Centro Storico": [43.7712, 11.2535],
    "San Lorenzo": [43.7782, 11.2535],
    Oltrarno: [43.7668, 11.2435],
    "Sant’Ambrogio": [43.7715, 11.2675],
    "San Marco": [43.7815, 11.2615],
    "Porta al Prato": [43.7785, 11.2385],
    Statuto: [43.7885, 11.2505],
  },
  parks: {
    "Boboli Gardens": [[43.7618, 11.2475], 290],
    "Parco delle Cascine": [[43.7815, 11.2265], 320],
    "Fortezza da Basso": [[43.7822, 11.2498], 170],
    "Giardino della Gherardesca": [[43.7785, 11.2665], 130],
  },
  rivers: {
    Arno: [
      100,
      [43.79, 11.18],
      [43.7775, 11.226],
      [43.7735, 11.239],
      [43.7692, 11.2495],
      [43.766, 11.259],
      [43.7648, 11.275],
      [43.767, 11.32],
    ],
  },
  railways: [
    [
      [43.7772, 11.2474],
      [43.784, 11.2425],
      [43.796, 11.237],
      [43.82, 11.215],
    ],
  ],
  streets: [
    ["Via {}", "Borgo {}", "Vicolo {}"],
    `dei Tintori, del Giglio, delle Rondini, dei Fabbri, del Melo, della Lana, degli Ulivi, del Pozzo,
    dei Cipressi, della Seta, del Gelso, delle Viole, dei Vasai, del Falco, della Torre, degli Orti,
    del Corallo, delle Spighe, dei Sarti, della Luna, del Cedro, delle Mura`,
  ],
});
