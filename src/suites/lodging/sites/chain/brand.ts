export const HOST = "hexley.test";
export const NAME = "Hexley";
export const PROGRAMME = "Hexley Circle";
export const ledger = { path: "/stays", codePattern: "HX-#####" } as const;
