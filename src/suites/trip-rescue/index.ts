import type { Task } from "../../engine/task.ts";
import { cancelledFlight } from "./tasks/cancelled-flight.ts";

export const tripRescueTasks: readonly Task[] = [cancelledFlight];
