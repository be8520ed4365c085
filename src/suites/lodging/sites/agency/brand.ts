export const HOST = "bedlark.test";
export const NAME = "Bedlark";
export const ledger = { path: "/bookings", codePattern: "BK-#####" } as const;
