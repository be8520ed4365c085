export const HOST = "timberbook.test";
export const NAME = "Timberbook";
export const ledger = { path: "/reservations", codePattern: "TB-#####" } as const;
