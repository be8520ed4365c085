import { defineCity } from "../city.ts";

const inJapan = {
  country: "Japan",
  zone: "Asia/Tokyo",
  grid: { slopePercent: 30, wander: 80 },
  sights: {},
  parks: {},
  streets: [
    ["{}-dori", "{}-zaka"],
    "Yukemuri, Momiji, Sakura, Takimi, Yanagi, Hotaru, Kawabata, Miyamae",
  ],
} as const;

export const hakone = defineCity({
  ...inJapan,
  id: "hakone",
  name: "Hakone",
  centre: [35.232, 139.098],
  station: ["Hakone-Yumoto Station", [35.2334, 139.1036]],
  districts: { 箱根湯本: [35.231, 139.101], 塔之沢: [35.234, 139.092], 奥湯本: [35.224, 139.088] },
});

export const beppu = defineCity({
  ...inJapan,
  id: "beppu",
  name: "Beppu",
  centre: [33.281, 131.488],
  station: ["Beppu Station", [33.2794, 131.5003]],
  districts: { 北浜: [33.28, 131.505], 観海寺: [33.285, 131.473], 浜脇: [33.269, 131.504] },
});

export const kinosaki = defineCity({
  ...inJapan,
  id: "kinosaki",
  name: "Kinosaki",
  centre: [35.625, 134.808],
  station: ["Kinosaki Onsen Station", [35.6237, 134.8134]],
  districts: { 駅通り: [35.624, 134.812], 湯の里通り: [35.626, 134.806], 桃島: [35.631, 134.811] },
});

export const kusatsu = defineCity({
  ...inJapan,
  id: "kusatsu",
  name: "Kusatsu",
  centre: [36.622, 138.596],
  station: ["Kusatsu Onsen Bus Terminal", [36.6207, 138.5963]],
  districts: { 湯畑周辺: [36.6229, 138.5967], 西の河原: [36.624, 138.59], 地蔵: [36.622, 138.599] },
});
