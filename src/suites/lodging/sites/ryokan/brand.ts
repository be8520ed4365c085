export const HOST = "yuyado.test";
export const NAME = "Yuyado";
export const ledger = { path: "/yoyaku", codePattern: "YY-######" } as const;
