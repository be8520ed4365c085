/** Runs in each page. It finds controls and says whether a person could press them. */
export function installProbe() {
  const CONTROLS =
    "a[href], button, input:not([type=hidden]), select, textarea, summary, [role=listbox], #suggestions li";
  const nameOf = (control) =>
    (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).replace(/\s+/g, " ").trim();
  const onShow = (selector, root = document) =>
    [...root.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".unseen"),
    );
  const ancestorsOf = (element) =>
    element.parentElement ? [element.parentElement, ...ancestorsOf(element.parentElement)] : [];

  function middleOf(control) {
    const { left, top, width, height } = control.getClientRects()[0] ?? new DOMRect();
    return [left + width / 2, top + height / 2];
  }

  function isUncovered(control) {
    const onTop = document.elementFromPoint(...middleOf(control));
    return control.contains(onTop) || Boolean(onTop?.closest("label")?.contains(control));
  }

  function isWithinWidth(control) {
    const { left, right } = control.getBoundingClientRect();
    return left > -1 && right < innerWidth + 1;
  }

  /** Scrolls to a control. A script can scroll further than a person, so that counts against it. */
  function obstacleTo(control) {
    for (const block of ["center", "end", "start"]) {
      if (isUncovered(control) && isWithinWidth(control)) break;
      control.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    }
    const clipping = ancestorsOf(control).filter(
      (box) => (box.scrollLeft || box.scrollTop) && getComputedStyle(box).overflow === "hidden",
    );
    const isOffSide = scrollX !== 0 || !isWithinWidth(control);
    const isCovered = !isUncovered(control);
    for (const box of clipping) box.scrollTo(0, 0);
    scrollTo({ left: 0, behavior: "instant" });
    if (isOffSide) return "runs off the side of the screen";
    if (clipping.length > 0) return "is cut off by its box";
    return isCovered ? "is covered, or off the screen" : undefined;
  }

  function matching({ css = CONTROLS, name = "" }) {
    return onShow(css).filter((control) => new RegExp(name).test(nameOf(control)));
  }

  // Nobody watches, and a page that is not painted is laid out and hit in just the same way.
  const unpainted = new CSSStyleSheet();
  unpainted.replaceSync(":root { opacity: 0 }");
  document.adoptedStyleSheets.push(unpainted);

  window.probe = {
    selectAll: () => document.activeElement.select(),
    month: () => document.querySelector(".calendar").dataset.month,
    entries: () =>
      [...document.querySelectorAll("form[method=post] :is(input, select)")].map(
        ({ name, value }) => [name, value],
      ),
    count: (target) => matching(target).length,

    /** `share` picks among several that match. */
    spot(target) {
      const all = matching(target);
      const control = all[Math.floor((target.share ?? 0) * all.length)];
      if (!control) return undefined;
      const obstacle = obstacleTo(control);
      return { name: nameOf(control), obstacle, at: middleOf(control) };
    },

    /** Every control on show within `scope`. A map's pins are reached by dragging the map. */
    async survey(scope) {
      document.body.getBoundingClientRect();
      await document.fonts.ready;
      const controls = onShow(scope)
        .flatMap((root) => onShow(CONTROLS, root))
        .filter((control) => !control.closest(".leaflet-map-pane"));
      const top = scrollY;
      const faults = controls.flatMap((control) => {
        const obstacle = obstacleTo(control);
        return obstacle ? `“${nameOf(control)}” ${obstacle}` : [];
      });
      scrollTo({ top, behavior: "instant" });
      return { controls: controls.length, faults };
    },

    look() {
      const inputs = [...document.querySelectorAll(".date-range input, .counters input")];
      return {
        path: location.pathname,
        // biome-ignore lint/performance/useDomNodeTextContent: only what is on show counts
        text: document.body.innerText.replace(/\s+/g, " "),
        isCheckout: Boolean(document.querySelector("[name=ticket]")),
        fields:
          inputs.length > 0
            ? Object.fromEntries(inputs.map(({ name, value }) => [name, value]))
            : undefined,
        ticked: [...document.querySelectorAll(".filters input:checked")].map(nameOf),
        sort: document.querySelector("main a[aria-current]")?.textContent,
      };
    },

    /** Sets a select to the option with this value, or else to its last. */
    choose({ css, value, share }) {
      const all = document.querySelectorAll(css);
      const select = all[Math.floor((share ?? 0) * all.length)];
      select.value = value;
      if (select.selectedIndex < 0) select.selectedIndex = select.options.length - 1;
      select.dispatchEvent(new Event("input", { bubbles: true }));
    },
  };
}
