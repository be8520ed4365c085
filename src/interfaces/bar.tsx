import { raw } from "hono/html";
import type { Site } from "../engine/site.ts";

const SITES_IN_VIEW = 5;

const style = `:root{--bar:36px}body{padding-top:var(--bar)}
#bar{position:fixed;inset:0 0 auto;z-index:9000;display:flex;gap:6px;align-items:center;height:var(--bar);padding:0 10px;background:#2b2e33;color:#e8eaed;font:13px/24px "Inter Variable",sans-serif;white-space:nowrap}
#bar a,#bar button,#bar summary{padding:0 10px;border:0;border-radius:6px;background:#41454c;color:inherit;font:inherit;text-decoration:none;cursor:pointer}
#bar span{flex:1;overflow:hidden;padding:0 12px;border-radius:12px;background:#1c1e22;color:#b9bec6;text-overflow:ellipsis}
#bar details div{position:absolute;top:var(--bar);right:0;display:grid;gap:6px;padding:8px 10px;background:#2b2e33}
@media(width<500px){:root{--bar:48px;overscroll-behavior:none}
#bar{gap:8px;padding:0 8px;border-bottom:1px solid #d5d7db;background:#f6f6f8;color:#24272b;line-height:34px}
#bar a,#bar button{border-radius:17px;background:none;color:#1a66d6;font-weight:500}
#bar a{padding:0 6px}#bar span{border-radius:17px;background:#e6e7eb;color:#4b5057}}`;

/** A headless browser has no toolbar, so each page gets one: back, the address, and the sites. */
export function withBar(
  page: string,
  url: URL,
  sites: readonly Site[],
  rootOf: (host: string) => string,
): string {
  const links = sites.map(({ host, name }) => (
    <a href={rootOf(host)} aria-label={`Go to ${name}`}>
      {name}
    </a>
  ));
  const bar = (
    <nav id="bar" aria-label="Browser">
      <style>{raw(style)}</style>
      <button
        type="button"
        aria-label="Browser back"
        onclick="console.debug('back');history.back()"
      >
        ← Back
      </button>
      <span>{`${url.host}${url.pathname}${url.search}`}</span>
      {links.slice(0, SITES_IN_VIEW)}
      {links.length > SITES_IN_VIEW && (
        <details>
          <summary>More sites</summary>
          <div>{links.slice(SITES_IN_VIEW)}</div>
        </details>
      )}
    </nav>
  );
  return page.replace(/<body[^>]*>/, (tag) => `${tag}${bar}`);
}
