import type { Element, PageReply } from "../../engine/site.ts";
import { CARRY_ATTRIBUTE } from "../../kit/web/carry.ts";
import { findAll, isFormField, isUnread, nameOf, parseHtml } from "./dom.ts";
import type { Control, Form, Input, Page } from "./page.ts";
import { Writer } from "./writer.ts";

const blocks = new Set(
  `address article aside blockquote caption dialog div dl fieldset figcaption figure footer header
   hr legend main nav noscript ol p section table ul`.split(/\s+/),
);
const markers = new Map(Object.entries({ h1: "# ", h2: "## ", h3: "### ", h4: "#### ", li: "- " }));

export function parsePage(reply: PageReply, url: string): Page {
  const root = reply.tree ?? parseHtml(reply.html);
  return { url, status: reply.status, ...new PageReader(root).read() };
}

class PageReader {
  private readonly out = new Writer();
  private readonly controls: Control[] = [];
  private readonly hiddenInputs: Control[] = [];
  private title = "";
  private form: Form | undefined;
  private label: string | undefined;

  constructor(private readonly root: Element) {}

  read(): Pick<Page, "title" | "pieces" | "controls"> {
    this.readChildren(this.root);
    // Hidden inputs go last, so that the refs on show have no gaps.
    const controls = [...this.controls, ...this.hiddenInputs];
    return { title: this.title, pieces: this.out.finish(), controls };
  }

  private readChildren({ children }: Element): void {
    let followsElement = false;
    for (const child of children) {
      if (typeof child === "string") this.out.text(child);
      else if (isUnread(child)) continue;
      else {
        // Side-by-side elements are set apart by styles, which we do not read.
        if (followsElement) this.out.space();
        if ("popover" in child.attributes)
          this.out.fold(child.attributes.id ?? "", () => this.readChildren(child));
        else this.readElement(child);
      }
      followsElement = typeof child !== "string";
    }
  }

  private readElement(element: Element): void {
    const { tag, attributes } = element;
    if (isFormField(element)) this.readInput(element);
    else if (tag === "a" && attributes.href !== undefined)
      this.add({ kind: "link", label: nameOf(element), target: attributes.href, form: this.form });
    else if (tag === "img" && attributes.alt)
      this.add({ kind: "image", label: nameOf(element), target: attributes.src ?? "" });
    else if (tag === "button") this.readButton(element);
    else if (tag === "label") this.readLabel(element);
    else if (tag === "form") this.readForm(element);
    else if (tag === "details") this.readDetails(element);
    else if (tag === "tr") this.readRow(element);
    else if (tag === "title") this.title = nameOf(element);
    else this.readProse(element);
  }

  private readProse(element: Element): void {
    const { out } = this;
    const { tag, attributes } = element;
    const marker = attributes.role === "alert" ? "! " : markers.get(tag);
    if (tag === "br") out.line();
    else if (tag === "pre") this.readPreformatted(element);
    else if (tag === "dt") {
      out.line();
      out.onOneLine(() => this.readChildren(element));
      out.text(": ");
    } else if (tag === "dd") {
      out.onOneLine(() => this.readChildren(element));
      out.endLine();
    } else if (tag === "s" || tag === "del") out.text(`~~${nameOf(element)}~~`);
    else if (marker || blocks.has(tag)) this.readBlock(element, marker);
    else this.readChildren(element);
  }

  private readBlock(element: Element, marker?: string): void {
    this.out.line(marker);
    this.readChildren(element);
    this.out.endLine();
  }

  private readPreformatted({ children }: Element): void {
    for (const line of children
      .filter((child) => typeof child === "string")
      .join("")
      .split("\n")) {
      this.out.line();
      this.out.text(line);
    }
    this.out.endLine();
  }

  private readRow({ children }: Element): void {
    this.out.line("| ");
    this.out.onOneLine(() => {
      for (const cell of children) {
        if (typeof cell === "string" || isUnread(cell)) continue;
        this.readChildren(cell);
        this.out.text(" |".repeat(Number(cell.attributes.colspan ?? 1)));
        this.out.space();
      }
    });
    this.out.endLine();
  }

  private readForm(element: Element): void {
    const { method, action = "", [CARRY_ATTRIBUTE]: carry } = element.attributes;
    this.form = { method: method?.toUpperCase() === "POST" ? "POST" : "GET", action, carry };
    this.readBlock(element);
    this.form = undefined;
  }

  private readDetails(element: Element): void {
    const [summary] = findAll(element, ({ tag }) => tag === "summary");
    const fold = `details ${this.controls.length}`;
    const label = summary ? nameOf(summary) : "Details";
    this.out.line();
    this.add({ kind: "toggle", label, fold, open: "open" in element.attributes });
    const children = element.children.filter((child) => child !== summary);
    this.out.fold(fold, () => this.readChildren({ ...element, children }));
  }

  private readButton(element: Element): void {
    const {
      popovertarget,
      popovertargetaction,
      type,
      name = "",
      value = "",
      formaction,
    } = element.attributes;
    const label = nameOf(element);
    if (popovertarget) {
      if (popovertargetaction !== "hide")
        this.add({ kind: "toggle", label, fold: popovertarget, open: false });
    } else if (this.form && (type ?? "submit") === "submit") {
      if (formaction)
        throw new Error("The text browser does not follow formaction: use a named button");
      this.add({
        kind: "button",
        label,
        name,
        value,
        disabled: "disabled" in element.attributes,
        form: this.form,
      });
    }
  }

  /** A label's words become its field's name, and are not written a second time. */
  private readLabel(element: Element): void {
    const fields = findAll(element, isFormField);
    this.label = nameOf(element);
    for (const field of fields) this.readInput(field);
    this.label = undefined;
    if (fields.length === 0 && !element.attributes.for) this.readChildren(element);
  }

  private readInput(element: Element): void {
    const { tag, attributes, children } = element;
    const { type = "text", name = "", placeholder = "" } = attributes;
    const isBox = type === "checkbox" || type === "radio";
    const options = findAll(element, (child) => child.tag === "option").map((option) => ({
      label: nameOf(option),
      value: option.attributes.value ?? nameOf(option),
      selected: "selected" in option.attributes,
    }));
    const chosen = options.find(({ selected }) => selected) ?? options[0];
    const input: Input = {
      kind: isBox || type === "hidden" ? type : tag === "select" ? "select" : "field",
      label: attributes["aria-label"] ?? this.label ?? this.labelFor(attributes.id) ?? name,
      name,
      value:
        tag === "textarea"
          ? children.join("")
          : (chosen?.value ?? attributes.value ?? (isBox ? "on" : "")),
      checked: "checked" in attributes,
      disabled: "disabled" in attributes,
      multiline: tag === "textarea",
      hint: placeholder,
      options,
      form: this.form,
    };
    if (input.kind === "hidden") this.hiddenInputs.push(input);
    else this.add(input);
  }

  private labelFor(id: string | undefined): string | undefined {
    const [label] = id ? findAll(this.root, ({ attributes }) => attributes.for === id) : [];
    return label && nameOf(label);
  }

  private add(control: Control): void {
    this.out.control(this.controls.push(control));
  }
}
