import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

const KEY = "errandry:serving";

/** Says that other attempts' steps wait for this thread. The threads that it starts are told too. */
export function markAsServing(): void {
  setEnvironmentData(KEY, true);
}

export function isServing(): boolean {
  return getEnvironmentData(KEY) === true;
}
