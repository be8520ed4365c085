import { Parser } from "htmlparser2";
import type { Element } from "../../engine/site.ts";

const unread = new Set(["script", "style", "svg", "template", "link", "meta"]);

/** True of what a reader with no scripts would not meet. */
export function isUnread({ tag, attributes }: Element): boolean {
  return unread.has(tag) || attributes.hidden !== undefined || attributes["aria-hidden"] === "true";
}

export function parseHtml(html: string): Element {
  const root: Element = { tag: "", attributes: {}, children: [] };
  const open = [root];
  let parent = root;
  new Parser({
    onopentag(tag, attributes) {
      const element = { tag, attributes, children: [] };
      parent.children.push(element);
      parent = element;
      open.push(element);
    },
    ontext(text) {
      parent.children.push(text);
    },
    onclosetag() {
      open.pop();
      parent = open.at(-1) ?? root;
    },
  }).end(html);
  return root;
}

export function findAll(
  root: Element,
  test: (element: Element) => boolean,
  found: Element[] = [],
): Element[] {
  for (const child of root.children) {
    if (typeof child === "string" || isUnread(child)) continue;
    if (test(child)) found.push(child);
    else findAll(child, test, found);
  }
  return found;
}

export function isFormField({ tag }: Element): boolean {
  return tag === "input" || tag === "select" || tag === "textarea";
}

function spoken({ children }: Element): string {
  let words = "";
  for (const child of children) {
    if (typeof child === "string") words += child;
    else if (isUnread(child)) continue;
    else words += isFormField(child) ? " " : ` ${child.attributes.alt ?? spoken(child)} `;
  }
  return words;
}

/** Each run of white space as one space. Most text has nothing to change, which is quicker to see. */
export function collapsed(text: string): string {
  return /[^\S ]| {2}/.test(text) ? text.replace(/\s+/g, " ") : text;
}

/** An element's accessible name. Square brackets are kept for the view's own marks. */
export function nameOf(element: Element): string {
  const name = element.attributes["aria-label"] ?? element.attributes.alt ?? spoken(element);
  const plain = /[[\]]/.test(name) ? name.replaceAll("[", "(").replaceAll("]", ")") : name;
  return collapsed(plain.trim());
}
