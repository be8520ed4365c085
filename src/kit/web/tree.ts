// Runs a page's components once, into plain elements. The text browser reads those as they are,
// which halves a step, and only a real browser needs them written out as HTML.
import { type Child, type JSXNode, jsx } from "hono/jsx";
import type { Element } from "../../engine/site.ts";
import { escaped } from "./html.ts";

/** Hono puts components of its own in place of these tags, for features that no site uses. */
const wrappedTags = new Map(
  ["title", "script", "style", "link", "meta", "form", "input", "button"].map((tag) => [
    jsx(tag, {}).tag,
    tag,
  ]),
);
const voidTags = new Set("area base br col hr img input link meta source wbr".split(" "));
const flags = new Set(
  "autofocus checked defer disabled download hidden inert multiple novalidate open readonly required selected".split(
    " ",
  ),
);

export function treeOf(page: unknown): Element {
  const root: Element = { tag: "", attributes: {}, children: [] };
  append(root.children, page as Child);
  return root;
}

function append(siblings: Element["children"], child: Child): void {
  if (typeof child === "string" || typeof child === "number") {
    if (child !== "") siblings.push(String(child));
  } else if (Array.isArray(child)) {
    for (const each of child) append(siblings, each);
  } else if (typeof child === "object" && child !== null) {
    const { tag: given, props } = child as JSXNode;
    const tag = typeof given === "string" ? given : wrappedTags.get(given);
    if (tag) siblings.push(elementOf(tag, props));
    else append(siblings, tag === "" ? (child as JSXNode).children : (given as Component)(props));
  }
}

type Component = (props: JSXNode["props"]) => Child;

function elementOf(tag: string, props: JSXNode["props"]): Element {
  const [attributes, children]: [Record<string, string>, Element["children"]] = [{}, []];
  for (const name in props) {
    const value: unknown = props[name];
    if (name === "children") append(children, value as Child);
    else if (typeof value === "boolean" && flags.has(name)) {
      if (value) attributes[name] = "";
    } else if (value !== undefined && value !== null) attributes[name] = String(value);
  }
  return { tag, attributes, children };
}

export function markupOf({ tag, attributes, children }: Element): string {
  let inner = "";
  for (const child of children) {
    if (typeof child !== "string") inner += markupOf(child);
    // The only inline scripts are JSON, in which this stands for "<".
    else inner += tag === "script" ? child.replaceAll("<", "\\u003c") : escaped(child);
  }
  if (tag === "") return inner;
  let opening = `<${tag}`;
  for (const name in attributes) opening += ` ${name}="${escaped(attributes[name])}"`;
  return voidTags.has(tag) ? `${opening}/>` : `${opening}>${inner}</${tag}>`;
}
