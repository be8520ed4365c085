import type { Task } from "../../engine/task.ts";
import { addAGuest } from "./tasks/add-a-guest.ts";
import { cribNearStation } from "./tasks/crib-near-station.ts";
import { extendIfFree } from "./tasks/extend-if-free.ts";

export const lodgingTasks: readonly Task[] = [cribNearStation, extendIfFree, addAGuest];
