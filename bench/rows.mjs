// The kinds of row in the benchmark's table. A row with no target is there for comparison.

/** `ours` should be smaller than `against` by a factor of `times`. */
export function faster(measure, ours, against, times, unit = "ms") {
  const ratio = against / ours;
  return {
    measure,
    ours,
    against,
    unit,
    ratio,
    ...(times && { target: `>= ${times}`, met: ratio >= times }),
  };
}

/** `ours` may be larger than `against` by a factor of `times`. */
export function within(measure, ours, against, times, unit = "ms") {
  const ratio = ours / against;
  return {
    measure,
    ours,
    against,
    unit,
    ratio,
    ...(times && { target: `<= ${times}`, met: ratio <= times }),
  };
}

export function atMost(measure, ours, most, unit) {
  return { measure, ours, unit, target: `<= ${most} ${unit}`, met: ours <= most };
}
