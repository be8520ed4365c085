import { defineCity } from "../city.ts";

export const kyoto = defineCity({
  id: "kyoto",
  name: "Kyoto",
  country: "Japan",
  zone: "Asia/Tokyo",
  centre: [34.993, 135.761],
  grid: { slopePercent: 0, wander: 22 },
  station: ["Kyoto Station", [34.9858, 135.7588]],
  sights: {
    "Nishiki Market": [35.005, 135.7649],
    "Kiyomizu-dera": [34.9949, 135.785],
    "Sanjūsangen-dō": [34.9879, 135.7717],
    "Nishi Hongan-ji": [34.9919, 135.7516],
    "Tōfuku-ji": [34.9767, 135.7738],
  },
  districts: {
    Shimogyō: [34.9962, 135.7575],
    Nakagyō: [35.0085, 135.757],
    Gion: [35.0025, 135.7762],
    Higashiyama: [34.9915, 135.7775],
    Higashikujō: [34.9785, 135.761],
    Mibu: [35.0005, 135.7415],
    Nishikujō: [34.9765, 135.7505],
  },
  parks: {
    "Umekōji Park": [[34.9885, 135.7455], 210],
    "Shōsei-en": [[34.9913, 135.7634], 110],
    "Maruyama Park": [[35.0037, 135.7825], 240],
    "Nijō Castle": [[35.0142, 135.7482], 260],
    "Tō-ji": [[34.9806, 135.7477], 150],
  },
  rivers: {
    "Kamo River": [
      60,
      [35.04, 135.7718],
      [35.009, 135.7718],
      [35.0037, 135.7716],
      [34.9955, 135.7678],
      [34.98, 135.767],
      [34.973, 135.7625],
      [34.95, 135.742],
    ],
  },
  railways: [
    [
      [34.987, 135.7],
      [34.9853, 135.745],
      [34.9852, 135.772],
      [34.983, 135.82],
    ],
  ],
  streets: [
    ["{}-dōri", "{}-kōji", "Shin-{}-dōri"],
    `Matsukaze, Takeya, Umeda, Kikusui, Yanagi, Sakuragi, Tsuruya, Kamedani, Fujinoki, Momiji,
    Aoi, Hinoki, Kiriya, Sumiya, Wakaba, Asahi, Tachibana, Kaede, Shirakumo, Minase, Otowa, Izumi`,
  ],
});
