import type { Child } from "hono/jsx";
import { href } from "../../../../kit/web/href.ts";
import { Document } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { offersIn } from "../../world/offers.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { Photo } from "../parts/photos.tsx";
import { mostPopular } from "../parts/search.ts";
import { HOST, ledger, NAME, PROGRAMME } from "./brand.ts";

interface LayoutProps {
  readonly visit: LodgingVisit;
  readonly title: string;
  readonly children: Child;
}

export function Layout({ visit, title, children }: LayoutProps): Html {
  return (
    <Document request={visit} title={`${title} · ${NAME} Hotels`} bundle="chain">
      <header class="masthead">
        <span>Welcome back, {visit.world.setting.traveller.firstName}</span>
        <a class="logo" href={href("/")}>
          {NAME}
        </a>
        <a href={href(ledger.path)}>My stays</a>
      </header>
      <main>{children}</main>
      <footer aria-hidden="true">{`${NAME} Hotels · Guest services · ${PROGRAMME}`}</footer>
    </Document>
  );
}

export function FrontPage({ visit }: { readonly visit: LodgingVisit }): Html {
  const { markets } = visit.world.setting;
  const [cover] = markets.flatMap(offersIn);
  return (
    <Layout visit={visit} title="Guest services">
      <section class="hero">
        <div>
          <h1>Your room, the way you like it</h1>
          <p>{`Choose your beds, tell us when you’ll leave, and add your ${PROGRAMME} number before you arrive.`}</p>
          <a class="button" href={href(ledger.path)}>
            Manage a stay
          </a>
        </div>
        {cover && <Photo offer={cover} shot={1} size="large" />}
      </section>
      {markets.map((market) => (
        <section class="houses">
          <h2>Our hotels in {market.streets.city.name}</h2>
          <ul>
            {mostPopular(market, HOST, 4).map((offer) => (
              <li>
                <Photo offer={offer} />
                {offer.property.name}
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Layout>
  );
}
