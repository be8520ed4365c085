import type { Task } from "../../engine/task.ts";
import { addAGuest } from "./tasks/add-a-guest.ts";
import { bedsForAGroup } from "./tasks/beds-for-a-group.ts";
import { cancelInWindow } from "./tasks/cancel-in-window.ts";
import { cribNearStation } from "./tasks/crib-near-station.ts";
import { extendIfFree } from "./tasks/extend-if-free.ts";
import { refundableWithBreakfast } from "./tasks/refundable-with-breakfast.ts";
import { rollInShowerTask } from "./tasks/roll-in-shower.ts";
import { soldOutFallback } from "./tasks/sold-out-fallback.ts";

export const lodgingTasks: readonly Task[] = [
  cribNearStation,
  refundableWithBreakfast,
  extendIfFree,
  soldOutFallback,
  rollInShowerTask,
  bedsForAGroup,
  addAGuest,
  cancelInWindow,
];
