export const HOST = "staywick.test";
export const NAME = "Staywick";
export const ledger = { path: "/trips", codePattern: "STY-####" } as const;
