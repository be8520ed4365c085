import type { Child } from "hono/jsx";
import { href } from "../../../../kit/web/href.ts";
import { Document, Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { ledger, NAME } from "./brand.ts";

interface LayoutProps {
  readonly visit: LodgingVisit;
  readonly title: string;
  readonly children: Child;
}

export function Layout({ visit, title, children }: LayoutProps): Html {
  return (
    <Document request={visit} title={`${title} ~ ${NAME}`} bundle="lodge">
      <header class="canopy">
        <a class="logo" href={href("/")}>
          <Icon name="mountain-snow" />
          {NAME}
        </a>
        <a href={href("/")}>Our lodges</a>
        <a href={href(ledger.path)}>Reservations</a>
      </header>
      <main>{children}</main>
    </Document>
  );
}
