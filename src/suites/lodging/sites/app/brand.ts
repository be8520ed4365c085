export const HOST = "pillowfox.test";
export const NAME = "Pillowfox";
export const ledger = { path: "/trips", codePattern: "PF-######" } as const;
