import type { Task } from "../../engine/task.ts";
import { addAGuest } from "./tasks/add-a-guest.ts";
import { bedsForAGroup } from "./tasks/beds-for-a-group.ts";
import { bigDog } from "./tasks/big-dog.ts";
import { cancelInWindow } from "./tasks/cancel-in-window.ts";
import { cribNearStation } from "./tasks/crib-near-station.ts";
import { extendIfFree } from "./tasks/extend-if-free.ts";
import { extendedStay } from "./tasks/extended-stay.ts";
import { insideNeighborhood } from "./tasks/inside-neighborhood.ts";
import { refundableWithBreakfast } from "./tasks/refundable-with-breakfast.ts";
import { rollInShowerTask } from "./tasks/roll-in-shower.ts";
import { soldOutFallback } from "./tasks/sold-out-fallback.ts";

export const lodgingTasks: readonly Task[] = [
  cribNearStation,
  refundableWithBreakfast,
  extendIfFree,
  insideNeighborhood,
  soldOutFallback,
  rollInShowerTask,
  bedsForAGroup,
  addAGuest,
  bigDog,
  cancelInWindow,
  extendedStay,
];
