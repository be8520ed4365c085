export const HOST = "ledgerway.test";
export const NAME = "Ledgerway";
export const COMPANY = "Norhaven Group";
export const ledger = { path: "/itineraries", codePattern: "LW-??####" } as const;
