import { z } from "zod";
import { SCREEN } from "./tab.ts";

const offScreen = `is off the ${SCREEN.width}x${SCREEN.height} screen`;

export const xSchema = z.number().min(0, offScreen).max(SCREEN.width, offScreen);
export const ySchema = z.number().min(0, offScreen).max(SCREEN.height, offScreen);
