import type { BarRequest, BarState } from "../bar-requests.ts";
import { destinationOf } from "./address.ts";
import "./bar.css";
import { showMatch } from "./find.ts";

const bar = document.querySelector("#bar") as HTMLElement;
const state: BarState = JSON.parse(bar.dataset.state ?? "");
const part = <Part = HTMLElement>(selector: string): Part =>
  bar.shadowRoot?.querySelector(selector) as Part;
const [address, wanted] = [
  part<HTMLInputElement>("#address"),
  part<HTMLInputElement>("#find input"),
];

/** True if the window took the request on. */
function ask(detail: BarRequest): boolean {
  const event = new CustomEvent("bar-request", { detail, cancelable: true });
  // A page that someone else's site frames has no `frameElement`, and asks nobody.
  return !(frameElement ? parent : window).dispatchEvent(event);
}

function tell(text: string): void {
  Object.assign(part("#notice"), { textContent: text, hidden: !text });
}

function leaveAddress(): void {
  address.value = state.address;
  address.blur();
}

function go(): void {
  const destination = destinationOf(address.value, state);
  const hosts = state.sites.map(({ host }) => host).join(", ");
  if (destination) location.assign(destination);
  else tell(`“${address.value.slice(0, 80)}” is not one of this errand’s sites: ${hosts}.`);
  leaveAddress();
}

let turn = 0;
function find(by: number): void {
  turn += by;
  part("#find").hidden = false;
  part("#find output").textContent = showMatch(wanted.value, turn);
}

function closeFind(): void {
  showMatch("", 0);
  part("#find").hidden = true;
}

function focusOn(field: HTMLInputElement): void {
  field.focus();
  field.select();
}

const actions = {
  back: () => ask({ kind: "back" }) || history.back(),
  forward: () => ask({ kind: "forward" }) || history.forward(),
  reload: () => ask({ kind: "reload" }) || location.reload(),
  home: () => location.assign(state.root),
  zoom: () => ask({ kind: "reset-zoom" }),
  next: () => find(1),
  previous: () => find(-1),
  close: closeFind,
};
for (const [id, action] of Object.entries(actions))
  part(`#${id}`).addEventListener("click", action);

addEventListener("bar-order", ({ detail: order }) => {
  tell(order.kind === "notice" ? order.text : "");
  if (order.kind === "address") focusOn(address);
  else if (order.kind === "find") {
    find(0);
    focusOn(wanted);
  } else if (order.kind !== "notice") actions[order.kind]();
});

part<HTMLElement | null>("#tabs")?.addEventListener("click", (event) => {
  const { host } = (event.target as HTMLElement).dataset;
  if (host && (host === state.host || ask({ kind: "switch", host }))) event.preventDefault();
});
// A mouse has no sideways wheel for tabs that overflow.
part<HTMLElement | null>("#tabs")?.addEventListener("wheel", (event) => {
  event.preventDefault();
  part("#tabs").scrollLeft += event.deltaX + event.deltaY;
});
part<HTMLElement | null>("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });

// The first click selects the whole address, so that typing replaces it.
address.addEventListener("mousedown", (event) => {
  if (address.matches(":focus")) return;
  event.preventDefault();
  focusOn(address);
});
address.addEventListener("keydown", ({ key }) => {
  if (key === "Enter") go();
  if (key === "Escape") leaveAddress();
});
wanted.addEventListener("input", () => find(-turn));
wanted.addEventListener("keydown", ({ key, shiftKey }) => {
  if (key === "Enter") find(shiftKey ? -1 : 1);
});
for (const type of ["pointerdown", "keydown"])
  addEventListener(type, () => tell(""), { capture: true });
addEventListener("keydown", ({ key }) => key === "Escape" && closeFind(), { capture: true });
// What is typed in the bar is none of the site's business.
for (const type of ["keydown", "keyup", "input"])
  bar.addEventListener(type, (event) => event.stopPropagation());

// The second half of a double click would ask for a page, or send a form, once more.
let leftBy: Element | null = null;
addEventListener("click", (event) => {
  const control = (event.target as Element).closest("a[href], button");
  if (event.defaultPrevented || !control?.matches("a, form [type=submit]")) return;
  if (event.detail > 1 && control === leftBy) event.preventDefault();
  leftBy = control;
});

// A modal dialog makes all outside it inert, so the bar moves in for as long as one is open.
new MutationObserver(() => {
  const modal = document.querySelector("dialog:modal");
  if (modal && bar.parentElement !== modal) modal.append(bar);
  if (!modal && bar.parentElement !== document.body) document.body.prepend(bar);
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });

function showZoom(): void {
  const zoom = Number(getComputedStyle(bar).getPropertyValue("--browser-zoom") || 1);
  Object.assign(part("#zoom"), { textContent: `${Math.round(zoom * 100)}%`, hidden: zoom === 1 });
}
addEventListener("resize", showZoom);
showZoom();
