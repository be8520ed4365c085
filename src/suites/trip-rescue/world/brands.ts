export const firm = { name: "Harrow & Wren", host: "desk.harrowwren.test" };
export const fareSearch = { name: "Farefinch", host: "farefinch.test" };
export const documentRules = { name: "Crossably", host: "crossably.test" };
export const hotelPlatform = { name: "Innlark", host: "innlark.test" };
export const HOTEL = "The Almond Court";
