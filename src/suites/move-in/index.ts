import { familyOfSix } from "./tasks/family-of-six.ts";

export const moveInTasks = [familyOfSix];
