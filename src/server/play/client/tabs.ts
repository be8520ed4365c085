// Each site has a frame of its own, so a switch loses nothing and asks the site for nothing.
import type { BarState } from "../../../interfaces/bar-requests.ts";
import {
  captureEntries,
  type Entries,
  restoreEntries,
} from "../../../interfaces/screen/entries.ts";
import { element } from "../../../kit/web/client/dom.ts";
import { kept } from "./kept.ts";

/** One site's pages. Frames share the browser's history, so each site keeps its own here. */
interface Trail {
  places: string[];
  at: number;
  entries?: Entries;
}

export function keepTabs(holder: HTMLElement, firstHost: string, firstPlace?: string): void {
  const front = kept<string>("front");
  const trailOf = (host: string) => kept<Trail>(`trail ${host}`);
  const toRestore = new WeakMap<HTMLIFrameElement, Entries | undefined>();
  const frames = (): HTMLIFrameElement[] => [...holder.querySelectorAll("iframe")];

  function bringToFront(frame: HTMLIFrameElement): void {
    for (const each of frames()) each.inert = each !== frame;
    front.write(frame.title);
  }

  function switchTo(host: string, sitePlace?: string): void {
    const open = frames().find(({ title }) => title === host);
    if (open) {
      bringToFront(open);
      open.contentWindow?.focus();
      return;
    }
    const trail = trailOf(host).read();
    const src = trail?.places[trail.at] ?? sitePlace ?? `${holder.dataset.start}${host}/`;
    const frame = element("iframe", { title: host, src });
    toRestore.set(frame, trail?.entries);
    frame.addEventListener("load", () => noteLoad(frame));
    holder.append(frame);
    bringToFront(frame);
  }

  function noteLoad(frame: HTMLIFrameElement): void {
    const [page, state] = [frame.contentDocument, stateOf(frame)];
    if (!page || !state) return;
    const [{ host, place }, entries] = [state, toRestore.get(frame)];
    if (entries) restoreEntries(entries, page);
    toRestore.delete(frame);
    // The address bar can take a frame to another site, whose tab it then becomes.
    if (frame.title !== host) {
      frames()
        .find(({ title }) => title === host)
        ?.remove();
      frame.title = host;
      bringToFront(frame);
    }
    const trail = trailOf(host).read() ?? { places: [], at: -1 };
    if (place && place !== trail.places[trail.at])
      Object.assign(trail, {
        places: [...trail.places.slice(0, trail.at + 1), place],
        at: trail.at + 1,
      });
    // A form that came back with an error has no place, but the page before has the same fields.
    const save = (): void => trailOf(host).write({ ...trail, entries: captureEntries(page) });
    for (const type of ["input", "change", "click", "scrollend"]) page.addEventListener(type, save);
    save();
  }

  function travel(frame: HTMLIFrameElement, steps: number): void {
    const trail = trailOf(frame.title).read();
    if (!trail) return;
    // A page that answered a form lies one step past the trail's last place.
    const at = trail.at + (steps < 0 && !stateOf(frame)?.place ? 0 : steps);
    const place = trail.places[at];
    if (!place) return;
    trailOf(frame.title).write({ ...trail, at });
    if (steps === 0) toRestore.set(frame, trail.entries);
    frame.contentWindow?.location.replace(place);
  }

  addEventListener("bar-request", (event) => {
    const { detail: request } = event;
    const frame = frames().find(({ inert }) => !inert);
    if (!frame) return;
    event.preventDefault();
    if (request.kind === "switch")
      switchTo(
        request.host,
        stateOf(frame)?.sites.find(({ host }) => host === request.host)?.place,
      );
    else travel(frame, { back: -1, forward: 1, reload: 0, "reset-zoom": 0 }[request.kind]);
  });
  const host = front.read() ?? firstHost;
  switchTo(host, host === firstHost ? firstPlace : undefined);
}

function stateOf({ contentDocument }: HTMLIFrameElement): BarState | undefined {
  const state = contentDocument?.getElementById("bar")?.dataset.state;
  return state ? JSON.parse(state) : undefined;
}
