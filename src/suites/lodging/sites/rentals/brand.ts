export const HOST = "verandio.test";
export const NAME = "Verandio";
export const ledger = { path: "/stays", codePattern: "VR-??####" } as const;
