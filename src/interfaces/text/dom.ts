import { Parser } from "htmlparser2";

export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: (Element | string)[];
}

const unread = new Set(["script", "style", "svg", "template", "link", "meta"]);

function isUnread({ tag, attributes }: Element): boolean {
  return unread.has(tag) || "hidden" in attributes || attributes["aria-hidden"] === "true";
}

/** The parts of a page that a reader with no scripts would meet. */
export function parseHtml(html: string): Element {
  const root: Element = { tag: "", attributes: {}, children: [] };
  const open = [root];
  let parent = root;
  new Parser({
    onopentag(tag, attributes) {
      const element = { tag, attributes, children: [] };
      if (!isUnread(element)) parent.children.push(element);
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

export function findAll(root: Element, test: (element: Element) => boolean): Element[] {
  return root.children.flatMap((child) => {
    if (typeof child === "string") return [];
    return test(child) ? [child] : findAll(child, test);
  });
}

export function isFormField({ tag }: Element): boolean {
  return tag === "input" || tag === "select" || tag === "textarea";
}

function spoken(node: Element | string): string {
  if (typeof node === "string") return node;
  if (isFormField(node)) return " ";
  return ` ${node.attributes.alt ?? node.children.map(spoken).join("")} `;
}

/** An element's accessible name. Square brackets are kept for the view's own marks. */
export function nameOf(element: Element): string {
  const name =
    element.attributes["aria-label"] ??
    element.attributes.alt ??
    element.children.map(spoken).join("");
  return name.replace(/\s+/g, " ").replaceAll("[", "(").replaceAll("]", ")").trim();
}
