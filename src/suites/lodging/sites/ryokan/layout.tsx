import type { Child } from "hono/jsx";
import { href } from "../../../../kit/web/href.ts";
import { Document } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { ledger } from "./brand.ts";

interface LayoutProps {
  readonly visit: LodgingVisit;
  readonly title: string;
  readonly children: Child;
}

export function Layout({ visit, title, children }: LayoutProps): Html {
  return (
    <Document request={visit} title={`${title}｜ゆやど`} bundle="ryokan" lang="ja">
      <header class="noren">
        <a class="logo" href={href("/")}>
          <i aria-hidden="true">ゆ</i>ゆやど
        </a>
        <a href={href(ledger.path)}>予約の確認</a>
      </header>
      <main>{children}</main>
      <footer aria-hidden="true">温泉旅館の予約なら「ゆやど」</footer>
    </Document>
  );
}

/** The model refuses in English, so its words are not passed on. */
export function problem(visit: LodgingVisit): Html {
  return (
    <Layout visit={visit} title="エラー">
      <div class="empty">
        <p>ページが見つからないか、この操作を受け付けられませんでした。</p>
        <a class="button" href={href("/")}>
          トップページへ
        </a>
      </div>
    </Layout>
  );
}
