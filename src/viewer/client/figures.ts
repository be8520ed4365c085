export function trimmed(points: number): string {
  return String(Number(points.toFixed(1)));
}

export function signed(amount: number, digits: number): string {
  const size = Math.abs(amount).toFixed(digits);
  return Number(size) === 0 ? size : (amount > 0 ? "+" : "−") + size;
}

/** A small reward gets a third place, so that it does not read as none. */
export function placesFor(reward: number | null): number {
  return reward && reward < 0.01 ? 3 : 2;
}

export const scales = { points: { top: 100, digits: 1 }, reward: { top: 1, digits: 2 } } as const;
export type Score = keyof typeof scales;
