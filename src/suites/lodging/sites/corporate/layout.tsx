import type { Child } from "hono/jsx";
import { fullName } from "../../../../kit/people/names.ts";
import { href } from "../../../../kit/web/href.ts";
import { Document, Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { COMPANY, ledger, NAME } from "./brand.ts";

interface LayoutProps {
  readonly visit: LodgingVisit;
  readonly title: string;
  readonly children: Child;
}

export function Layout({ visit, title, children }: LayoutProps): Html {
  const isInLedger = visit.path.startsWith(ledger.path);
  return (
    <Document request={visit} title={`${title} – ${NAME}`} bundle="corporate">
      <nav class="rail">
        <b class="logo">{NAME}</b>
        <a href={href("/")} class={isInLedger ? undefined : "on"}>
          <Icon name="building-2" />
          Book a hotel
        </a>
        <a href={href(ledger.path)} class={isInLedger ? "on" : undefined}>
          <Icon name="briefcase" />
          Itineraries
        </a>
        <p>
          <b>{fullName(visit.world.setting.traveller)}</b>
          <small>{COMPANY}</small>
        </p>
      </nav>
      <main>{children}</main>
    </Document>
  );
}

const stages = ["Search", "Hotel", "Rate", "Review"] as const;

export function Progress({ at }: { readonly at: (typeof stages)[number] }): Html {
  return (
    <ol class="progress" aria-hidden="true">
      {stages.map((stage, index) => (
        <li class={index <= stages.indexOf(at) ? "reached" : undefined}>{stage}</li>
      ))}
    </ol>
  );
}
