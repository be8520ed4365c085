/** The median time of `action` in milliseconds, after some untimed runs to warm it up. */
export async function medianMs(action, runs, warmUps = Math.ceil(runs / 3)) {
  const times = [];
  for (let run = -warmUps; run < runs; run++) {
    const started = performance.now();
    await action(run + warmUps);
    if (run >= 0) times.push(performance.now() - started);
  }
  return median(times);
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
}
