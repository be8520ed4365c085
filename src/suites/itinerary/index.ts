import { multiCity } from "./tasks/multi-city.ts";

export const itineraryTasks = [multiCity];
