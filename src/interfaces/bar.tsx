import { raw } from "hono/html";
import { findAsset } from "../kit/web/assets.ts";
import type { Html } from "../kit/web/site.ts";
import type { BarState } from "./bar-requests.ts";

const strokes = {
  back: "M19 12H5m6-6-6 6 6 6",
  forward: "M5 12h14m-6-6 6 6-6 6",
  reload: "M19 12a7 7 0 1 1-2.2-5.1L19 9m0-4.5V9h-4.5",
  home: "m4 11 8-7 8 7M6.5 9.5V19h11V9.5",
  previous: "m7 14 5-5 5 5",
  next: "m7 10 5 5 5-5",
  close: "m7 7 10 10M17 7 7 17",
};

/** What the bar asks of the page round it. A dialog's backdrop stops short of the bar. */
function pageStyle(hasTabs: boolean): string {
  const height = (pixels: number): string => `--bar:calc(${pixels}px/var(--browser-zoom,1))`;
  return `@property --bar{syntax:"<length>";inherits:true;initial-value:0px}
#bar{all:initial;position:fixed;inset:0 0 auto;z-index:9000;height:var(--bar)}
:root{${height(hasTabs ? 68 : 36)}}body{padding-top:var(--bar)}
@media(width<500px){:root{${height(hasTabs ? 84 : 48)};overscroll-behavior:none}}
::backdrop{top:var(--bar)!important}
::highlight(found){background:#fff04d;color:#000}::highlight(current){background:#ff9632;color:#000}`;
}

function Control({ name, label }: { name: keyof typeof strokes; label: string }): Html {
  return (
    <button type="button" id={name} aria-label={label}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={strokes[name]} />
      </svg>
    </button>
  );
}

function Tabs({ sites, host }: BarState): Html {
  return (
    <div id="tabs">
      {sites.map((site) => (
        <a
          href={site.place}
          data-host={site.host}
          title={site.name}
          aria-label={`Go to ${site.name}`}
          aria-current={site.host === host ? "page" : undefined}
        >
          {site.name}
        </a>
      ))}
    </div>
  );
}

/**
 * A headless browser has no toolbar, so each page gets one. It lives in a shadow root, out of
 * reach of the site's styles.
 */
export function withBar(page: string, state: BarState): string {
  const hasTabs = state.sites.length > 1;
  const bar = (
    <div id="bar" data-state={JSON.stringify(state)}>
      <template shadowrootmode="open">
        <style>{raw(new TextDecoder().decode(findAsset("bar.css")?.bytes))}</style>
        <nav aria-label="Browser">
          {hasTabs && <Tabs {...state} />}
          <div id="tools">
            <Control name="back" label="Browser back" />
            <Control name="forward" label="Browser forward" />
            <Control name="reload" label="Browser reload" />
            <Control name="home" label="Browser home" />
            <input
              id="address"
              aria-label="Browser location"
              value={state.address}
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
            />
            <button type="button" id="zoom" aria-label="Browser zoom: reset" hidden />
            <div id="find" hidden>
              <input aria-label="Find in page" placeholder="Find in page" autocomplete="off" />
              <output />
              <Control name="previous" label="Previous match" />
              <Control name="next" label="Next match" />
              <Control name="close" label="Close find" />
            </div>
          </div>
          <output id="notice" hidden />
        </nav>
      </template>
      <style>{raw(pageStyle(hasTabs))}</style>
      <script defer src={`${state.root}assets/bar.js`} />
    </div>
  );
  return page.replace(/<body[^>]*>/, (tag) => `${tag}${bar}`);
}
