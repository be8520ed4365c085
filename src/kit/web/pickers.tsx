// Plain fields that work as they are; the scripts in client/ add a calendar, steppers and wheels.
import type { Day } from "../../engine/dates.ts";
import type { Html } from "./site.ts";

interface DayField {
  readonly name: string;
  readonly label: string;
  readonly value: string | undefined;
}

interface DateRangeProps {
  readonly from: DayField;
  readonly to: DayField;
  /** The world's today: the calendar never reads the browser's. */
  readonly earliest: Day;
  /** The last day on which a range may start. */
  readonly latest: Day;
  readonly mostNights: number;
}

export function DateRangePicker({ from, to, earliest, latest, mostNights }: DateRangeProps): Html {
  return (
    <div
      class="date-range"
      data-widget="date-range"
      data-earliest={earliest}
      data-latest={latest}
      data-most-nights={mostNights}
    >
      {[from, to].map(({ name, label, value }) => (
        <label class="field">
          <span>{label}</span>
          <input name={name} value={value ?? ""} placeholder="YYYY-MM-DD" autocomplete="off" />
        </label>
      ))}
    </div>
  );
}

export interface Counter {
  readonly name: string;
  readonly label: string;
  /** What one is called in the picker's summary: "adult", "adults". */
  readonly nouns: readonly [one: string, many: string];
  readonly hint: string;
  readonly value: number;
  readonly least: number;
  readonly most: number;
}

interface CounterPickerProps {
  readonly label: string;
  readonly counters: readonly Counter[];
}

export function CounterPicker({ label, counters }: CounterPickerProps): Html {
  return (
    <div class="counters" data-widget="counters" data-label={label}>
      <div class="counters-panel">
        <span class="unseen">{`${label}:`}</span>
        {counters.map(({ name, label, nouns, hint, value, least, most }) => (
          <div class="counter">
            <span>
              <b aria-hidden="true">{label}</b>
              <small>{hint}</small>
            </span>
            <input
              type="number"
              name={name}
              aria-label={label}
              value={value}
              min={least}
              max={most}
              data-one={nouns[0]}
              data-many={nouns[1]}
            />
          </div>
        ))}
      </div>
    </div>
  );
}

interface WheelProps {
  readonly name: string;
  readonly label: string;
  readonly options: readonly (readonly [value: string, text: string])[];
  readonly value: string | undefined;
}

export function WheelPicker({ name, label, options, value }: WheelProps): Html {
  return (
    <div class="wheel" data-widget="wheel">
      <select name={name} aria-label={label}>
        {options.map(([each, text]) => (
          <option value={each} selected={each === value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
