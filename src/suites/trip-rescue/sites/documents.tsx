import { choiceField } from "../../../kit/web/fields.ts";
import { href } from "../../../kit/web/href.ts";
import { page } from "../../../kit/web/site.ts";
import { ruleOf } from "../desk/papers.ts";
import { documentRules } from "../world/brands.ts";
import { nationalities } from "../world/family.ts";
import { allAirports, HOME } from "../world/places.ts";
import { type Brand, Frame, Select, Submit, timedSite } from "./frame.tsx";

const brand: Brand = { ...documentRules, look: "documents", mark: "globe" };
const passports = [HOME, ...nationalities].sort();
const countries = [...new Set(allAirports.map(({ country }) => country))].sort();

export const documentsSite = timedSite(brand, {
  "GET /": (visit) => {
    const passport = choiceField(visit.query, "passport", passports);
    const country = choiceField(visit.query, "country", countries);
    const cities = allAirports.filter((each) => each.country === country).map(({ city }) => city);
    return page(
      <Frame
        visit={visit}
        brand={brand}
        title="What papers do I need?"
        lead="The rules for visiting a country, or only changing planes there."
      >
        <form action={href("/")} class="card row">
          <Select label="Passport from" name="passport" value={passport} options={passports} />
          <Select
            label="Visiting or changing planes in"
            name="country"
            value={country}
            options={countries}
          />
          <Submit>Look up</Submit>
        </form>
        {passport && country && (
          <section class="card ruling">
            <h2>{`${country} (${cities.join(", ")}), with a passport from ${passport}`}</h2>
            <p>{ruleOf(visit.world.setting, passport, country)}</p>
          </section>
        )}
      </Frame>,
    );
  },
});
