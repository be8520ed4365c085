// Reads back what the text browser writes of a page.
import type { Step } from "../../records/record.ts";

/** Such as `[5 field: Message = "a ] b"]`. */
export const CONTROL =
  /\[\d+ (?:link|button|image|field|select|checkbox|radio)[a-z ]*: (?:[^\]\n]*? = "(?:[^"\\\n]|\\.)*")?[^\]\n]*\]/;

export interface PageText {
  readonly title: string;
  readonly url: string;
  readonly body: string;
}

export function readPage(text: string): PageText | undefined {
  const [, title, url, body = ""] = text.match(/^Page: (.*)\nURL: (.*)\n([\s\S]*)/) ?? [];
  return title === undefined || url === undefined ? undefined : { title, url, body };
}

export function textOf({ content }: Step): string {
  return content.flatMap((item) => (item.type === "text" ? item.text : [])).join("\n");
}

export function pageOf(step: Step | undefined): PageText | undefined {
  return step && readPage(step.page ?? textOf(step));
}
