export const HOST = "staywick.test";
export const NAME = "Staywick";
export const CODE_PATTERN = "STY-####";
