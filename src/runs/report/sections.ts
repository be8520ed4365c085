import { summaryTable } from "../summary.ts";
import { asMarkdownText, markdownTable, plainTable, type Table } from "../table.ts";
import { caveatsOf, partialNotice, shareGraded } from "./caveats.ts";
import {
  agentColumn,
  type Column,
  field,
  fixed,
  percent,
  scoreColumns,
  suiteColumns,
  tableOf,
  whole,
} from "./cells.ts";
import { familyTable } from "./families.ts";
import type { Key } from "./grouping.ts";
import { levelTable } from "./levels.ts";
import type { Loss } from "./losses.ts";
import type { Difference } from "./pairs.ts";
import type { Report } from "./report.ts";

interface Section {
  readonly title: string;
  readonly note?: string;
  readonly table: Table;
  /** In a terminal: its first rows, all of it if it is short, all of it regardless, or none. */
  readonly briefly: "top" | "if-short" | "whole" | "none";
}

const differenceColumns: readonly Column<Difference>[] = [
  field("variants"),
  ...scoreColumns,
  field("wins"),
  field("losses"),
];

function whatWentWrong({ kind, what, lost, of }: Loss): string {
  const deed = {
    check: `lost ${what}`,
    violation: "had a violation",
    ending: `ended early: ${what}`,
  };
  return `${lost} of ${of} ${deed[kind]}`;
}

function sectionsOf(report: Report): Section[] {
  const facets = (["prompt", "interface"] as const).filter(
    (name) => new Set(report.tasks.map((row) => row[name])).size > 1,
  );
  const conditions: Column<Key<"prompt" | "interface">>[] = facets.map(field);
  const keys = [field("task"), agentColumn, ...conditions];
  const sections: Section[] = [
    {
      title: "Headline",
      note: "The equal-weight mean of the preset's suites, once every attempt has a grade.",
      briefly: "whole",
      table: tableOf(report.headline, [
        field("preset"),
        agentColumn,
        ["graded", ({ graded, planned }) => `${graded} of ${planned}`],
        ...scoreColumns,
      ]),
    },
    {
      title: "Score by level",
      note: "Mean points, from 0 to 100. Levels are never averaged together.",
      briefly: "whole",
      table: levelTable(report.tasks, conditions),
    },
    {
      title: "Suites",
      note: "Each seed counts once, by the mean of its repeats. An interval needs two seeds a task. Errors are in no mean.",
      briefly: "whole",
      table: summaryTable(report.summary),
    },
    {
      title: "Endings",
      note: "How attempts ended. Where a row has advice, the cause may be the set-up and not the model.",
      briefly: report.endings.every(({ endedBy }) => endedBy === "finish") ? "none" : "if-short",
      table: tableOf(report.endings, [
        agentColumn,
        ["ended by", (row) => row.endedBy],
        ["attempts", (row) => `${row.attempts} of ${row.of}`],
        ["solved", (row) => row.solves],
        ["steps", (row) => fixed(row.steps, 1)],
        field("advice"),
        ["commonest cause", (row) => (row.endedBy === "error" ? "see Errors" : row.cause)],
      ]),
    },
    {
      title: "Scores by task",
      note: "Best, median and spread (best less worst) are of single attempts' points.",
      briefly: "if-short",
      table: tableOf(report.tasks, [
        ...keys,
        field("attempts"),
        field("errors"),
        ...scoreColumns,
        ["best", (row) => fixed(row.best, 1)],
        ["median", (row) => fixed(row.median, 1)],
        ["spread", (row) => fixed(row.spread, 1)],
      ]),
    },
    {
      title: "Solves and effort by task",
      note: "pass@k: at least one of k attempts on a seed solves it. pass^k: all k do. Effort is the mean for one attempt.",
      briefly: "if-short",
      table: tableOf(report.tasks, [
        ...keys,
        ["solved", (row) => row.fullSolves],
        ["any reward", (row) => row.withReward],
        ["k", (row) => whole(row.k)],
        ["pass@k", (row) => percent(row.passAtK)],
        ["pass^k", (row) => percent(row.passAllK)],
        ["steps", (row) => fixed(row.steps, 1)],
        ["seconds", (row) => fixed(row.seconds, 1)],
        ["tokens in", (row) => whole(row.inputTokens)],
        ["tokens out", (row) => whole(row.outputTokens)],
        ["dollars", (row) => fixed(row.cost, 3)],
      ]),
    },
    {
      title: "Composed tasks, by part",
      note: "An attempt counts once under each of its constraints and upsets, so rows overlap.",
      briefly: "if-short",
      table: familyTable(report.families, conditions),
    },
    {
      title: "Rules against request",
      note: "What being told the rules added, on the same seeds.",
      briefly: "if-short",
      table: tableOf(report.prompts, [
        ...suiteColumns(report.summary),
        agentColumn,
        field("interface"),
        ...differenceColumns,
      ]),
    },
    {
      title: "Agent against agent",
      note: "The first less the second, on the same seeds.",
      briefly: "if-short",
      table: tableOf(report.pairs, [
        ...suiteColumns(report.summary),
        field("first"),
        field("second"),
        ...conditions,
        ...differenceColumns,
      ]),
    },
    {
      title: "What went wrong",
      briefly: "top",
      table: tableOf(report.losses, [
        ...keys,
        ["what", whatWentWrong],
        ["points lost", (row) => fixed(row.pointsLost, 1)],
        [
          "caused by",
          ({ causes }) =>
            Object.entries(causes)
              .map(([id, n]) => `${id} (${n})`)
              .join(", "),
        ],
        ["commonest reason", (row) => row.reason],
      ]),
    },
    {
      title: "Errors",
      briefly: "top",
      table: tableOf(report.errors, [agentColumn, field("attempts"), field("error")]),
    },
    {
      title: "Settings",
      briefly: "none",
      table: tableOf(report.settings, [
        agentColumn,
        [
          "settings",
          ({ settings }) =>
            Object.entries(settings)
              .flatMap(([name, value]) =>
                value === null ? [] : `${name}: ${JSON.stringify(value)}`,
              )
              .join(", "),
        ],
      ]),
    },
  ];
  const share = shareGraded(report);
  return sections
    .filter(({ table }) => table.length > 1)
    .map((it) => (share ? { ...it, title: `${it.title} (${share} attempts)` } : it));
}

export function markdownReport(report: Report): string {
  const sections = sectionsOf(report).flatMap(({ title, note, table }) => [
    `## ${title}`,
    ...(note ? [note] : []),
    markdownTable(table),
  ]);
  return ["# Errandry report", ...caveatsOf(report).map(asMarkdownText), ...sections].join("\n\n");
}

const SHORT_ROWS = 25;
const TOP_ROWS = 8;
const LONGEST_CELL = 90;

/** What fits a terminal. The most important table comes last, where the eye lands. */
export function terminalReport(report: Report): string {
  const sections = sectionsOf(report);
  const details = sections.filter(
    ({ briefly, table }) =>
      briefly === "top" || (briefly === "if-short" && table.length <= SHORT_ROWS),
  );
  const totals = sections.filter(({ briefly }) => briefly === "whole").reverse();
  const shown = [...details, ...totals].map(({ title, table, briefly }) => {
    const rows = briefly === "top" ? table.slice(0, TOP_ROWS + 1) : table;
    const part =
      rows.length < table.length ? ` (the first ${TOP_ROWS} of ${table.length - 1})` : "";
    return `${title}${part}\n${plainTable(rows.map((row) => row.map(clipped)))}`;
  });
  const notice = shown.length > 0 ? partialNotice(report) : [];
  return [...notice, ...shown, ...caveatsOf(report)].join("\n\n");
}

function clipped(cell: string): string {
  const line = cell.replace(/\s+/g, " ");
  return line.length > LONGEST_CELL ? `${line.slice(0, LONGEST_CELL - 1)}…` : line;
}
