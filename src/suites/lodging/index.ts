import type { Task } from "../../engine/task.ts";
import { addAGuest } from "./tasks/add-a-guest.ts";
import { bedsForAGroup } from "./tasks/beds-for-a-group.ts";
import { bigDog } from "./tasks/big-dog.ts";
import { cancelInWindow } from "./tasks/cancel-in-window.ts";
import { anyStay, heldOutStay } from "./tasks/composed-stays.ts";
import { cribNearStation } from "./tasks/crib-near-station.ts";
import { directOrAgency } from "./tasks/direct-or-agency.ts";
import { extendIfFree } from "./tasks/extend-if-free.ts";
import { extendedStay } from "./tasks/extended-stay.ts";
import { familyOnPhone } from "./tasks/family-on-phone.ts";
import { insideNeighborhood } from "./tasks/inside-neighborhood.ts";
import { loyaltyAndRequests } from "./tasks/loyalty-and-requests.ts";
import { perDiemCap } from "./tasks/per-diem-cap.ts";
import { refundableWithBreakfast } from "./tasks/refundable-with-breakfast.ts";
import { rollInShowerTask } from "./tasks/roll-in-shower.ts";
import { ryokan } from "./tasks/ryokan.ts";
import { soldOutFallback } from "./tasks/sold-out-fallback.ts";
import { splitStay } from "./tasks/split-stay.ts";
import { teamOffsite } from "./tasks/team-offsite.ts";
import { twoCityBudget } from "./tasks/two-city-budget.ts";
import { twoVenues } from "./tasks/two-venues.ts";

export const fixedTasks: readonly Task[] = [
  cribNearStation,
  refundableWithBreakfast,
  extendIfFree,
  insideNeighborhood,
  soldOutFallback,
  rollInShowerTask,
  bedsForAGroup,
  loyaltyAndRequests,
  perDiemCap,
  familyOnPhone,
  splitStay,
  twoVenues,
  addAGuest,
  bigDog,
  directOrAgency,
  ryokan,
  twoCityBudget,
  cancelInWindow,
  extendedStay,
  teamOffsite,
];

export const lodgingTasks: readonly Task[] = [...fixedTasks, anyStay, heldOutStay];
