export const HOST = "book-direct.test";
/** What a browser's bar calls it. Its pages go by the hotel's name. */
export const NAME = "Hotel’s own site";
export const ledger = { path: "/my-stay", codePattern: "D??#####" } as const;
