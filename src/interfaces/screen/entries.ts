/** What a person has done to a page since it loaded. */
export interface Entries {
  readonly fields: readonly { name: string; value: string; checked: boolean }[];
  readonly expanded: readonly boolean[];
  readonly scrollTop: number;
}

// These two are sent to run in the page, so they can share nothing but a type.
export function captureEntries(page: Document | undefined): Entries {
  const root = (page ?? document).documentElement;
  const fields = root.querySelectorAll<HTMLInputElement>(
    "input:not([type=hidden]), select, textarea",
  );
  return {
    fields: [...fields].map(({ name, value, checked }) => ({ name, value, checked })),
    expanded: [...root.querySelectorAll("details, [popover]")].map((part) =>
      part.matches("[open], :popover-open"),
    ),
    scrollTop: root.ownerDocument.defaultView?.scrollY ?? 0,
  };
}

export function restoreEntries({ fields, expanded, scrollTop }: Entries, page = document): void {
  page
    .querySelectorAll<HTMLInputElement>("input:not([type=hidden]), select, textarea")
    .forEach((field, index) => {
      if (fields[index]?.name === field.name) Object.assign(field, fields[index]);
      if (field.matches("[type=number], textarea, .wheel *"))
        field.dispatchEvent(new Event("input"));
    });
  page.querySelectorAll<HTMLElement>("details, [popover]").forEach((part, index) => {
    if (part.popover) part.togglePopover(expanded[index] ?? false);
    else part.toggleAttribute("open", expanded[index] ?? false);
  });
  // Whatever a page draws from its fields, such as a total, is drawn again.
  page.dispatchEvent(new Event("entries-restored"));
  page.defaultView?.scrollTo(0, scrollTop);
}
