import type { Day } from "./dates.ts";

export type ControlRole = "link" | "button" | "checkbox" | "radio";

/** A string must be the control's whole name. */
export type Name = string | RegExp;

export interface DateField {
  readonly label: string;
  readonly day: Day;
}

/**
 * Works the sites by role and name, through the same tool calls as any agent. Each interface has
 * its own, so a script is written once. Where names repeat, the first control is meant.
 */
export interface Pilot {
  /** Goes to a site's front page. */
  visit(host: string): Promise<void>;
  /** Goes to a page whose address it has read. */
  open(url: string): Promise<void>;
  back(): Promise<void>;
  click(role: ControlRole, name: Name): Promise<void>;
  /** Follows a link of an earlier page without going back to it. False if it has no such shortcut. */
  followFrom?(url: string, link: Name): Promise<boolean>;
  fill(label: string, text: string): Promise<void>;
  /** Sets a select, or turns a scroll wheel. */
  choose(label: string, option: string): Promise<void>;
  pickDates(from: DateField, to: DateField): Promise<void>;
  /** Sets the counters of a guest picker, by label. */
  setCounts(counts: Readonly<Record<string, number>>): Promise<void>;
  look(picture: Name): Promise<void>;
  /** The names of the page's controls of one role, in order. */
  names(role: ControlRole): Promise<string[]>;
  /** The page on show, as the `text` interface words it. */
  read(): Promise<string>;
  /** Throws unless the page shows each of these. */
  expect(...texts: readonly string[]): Promise<void>;
  /** Present on a desktop, where files are not in the browser. */
  readonly files?: {
    list(): Promise<string[]>;
    open(name: string): Promise<void>;
    save(name: string, text: string): Promise<void>;
  };
}

export interface Player {
  readonly browser: Pilot;
  /** Returns the result's text, and throws if the call is refused. */
  call(tool: string, args?: object): Promise<string>;
  finish(answer?: object): Promise<void>;
}

/** A player that must learn everything from the pages. */
export interface Searcher extends Player {
  /** The description of the latest picture with such a path that its browser was sent, if any was. */
  picture(path: RegExp): unknown;
  /** Its reasoning, which is recorded with its next call. */
  say(words: string): void;
}

export type Script = (player: Player) => Promise<void>;

/** The reference with one mistake. */
export interface Slip {
  /** Exactly the checks that the mistake should cost. */
  readonly loses: readonly string[];
  readonly play: Script;
}

export interface Scripts {
  readonly reference: Script;
  readonly slips: Readonly<Record<string, Slip>>;
  /**
   * Agents that are careless or blind, by name. Every task has the first two; `idle` needs no
   * script.
   */
  readonly baselines: Readonly<Record<"look-only" | "claim-only" | (string & {}), Script>>;
  /** The reference with one skill taken away, by name. Unlike a baseline, it knows the rest of the key. */
  readonly ablations?: Readonly<Record<string, Script>>;
  /** Why the task has no such baseline as `book-and-cancel`, by the baseline's name. */
  readonly without?: Readonly<Record<string, string>>;
}
