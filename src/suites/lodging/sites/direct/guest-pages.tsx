import { Refusal } from "../../../../engine/errors.ts";
import { textField } from "../../../../kit/web/fields.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, PostForm } from "../../../../kit/web/markup.tsx";
import { type Html, orShowAgain, page, type Routes, redirect } from "../../../../kit/web/site.ts";
import { signIn } from "../../world/commands.ts";
import { facts } from "../../world/facts.ts";
import { roomTitle } from "../../world/hotels.ts";
import type { Setting, State } from "../../world/model.ts";
import { quoteFor } from "../../world/pricing.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { CardFields, readCard } from "../parts/card-fields.tsx";
import { CheckoutForm, type Purchase, placeOrder, tillRoutes } from "../parts/checkout.tsx";
import { DetailFields } from "../parts/detail-fields.tsx";
import { rateIn } from "../parts/lookup.ts";
import { TripFacts } from "../parts/manage.tsx";
import { PriceTable } from "../parts/price-table.tsx";
import { cancellationTerms } from "../parts/rate-terms.tsx";
import { tripQuery } from "../parts/trip-fields.tsx";
import { HOST, ledger } from "./brand.ts";
import { isSignedIn, Layout } from "./layout.tsx";

export const guestRoutes: Routes<Setting, State> = {
  "GET /sign-in": (visit) => page(<SignInPage visit={visit} />),
  "POST /sign-in": (visit) =>
    orShowAgain(
      () => {
        const [email, password] = [
          textField(visit.form, "email"),
          textField(visit.form, "password"),
        ];
        visit.world.issue(signIn, { host: HOST, email, password });
        return redirect(`${href("/rooms")}?${visit.query}`);
      },
      (error) => <SignInPage visit={visit} error={error} />,
    ),
  ...tillRoutes({
    pattern: "/reserve/:rate",
    find(visit) {
      const offer = rateIn(visit, HOST, visit.params.rate);
      if (offer.rate.isForMembers && !isSignedIn(visit))
        throw new Refusal("That rate is for members. Please sign in.");
      return offer;
    },
    shows: [facts.room, facts.meals, facts.cancellation],
    wayBack: (_offer, wish) => href("/rooms", tripQuery(wish)),
    Page: ReservePage,
    order: ({ visit, offer, trip }) =>
      placeOrder(visit, ledger, [{ offer, trip }], { by: "card", card: readCard(visit.form) }),
  }),
};

function SignInPage({
  visit,
  error,
}: {
  readonly visit: LodgingVisit;
  readonly error?: string;
}): Html {
  return (
    <Layout visit={visit} title="Sign in">
      <div class="letter sign-in">
        <h1>Members</h1>
        <PostForm request={visit} action={`${href(visit.path)}?${visit.query}`} class="sections">
          {error && <Alert>{error}</Alert>}
          <DetailFields form={visit.form} fields={[{ name: "email", label: "Email" }]} />
          <div class="detail-fields">
            <label class="field">
              <span>Password</span>
              <input type="password" name="password" />
            </label>
          </div>
          <button type="submit" class="button">
            Sign in
          </button>
        </PostForm>
      </div>
    </Layout>
  );
}

function ReservePage({ visit, offer, trip, error }: Purchase): Html {
  return (
    <Layout visit={visit} title="Your reservation">
      <div class="letter boxed">
        <h1>{roomTitle(offer.room)}</h1>
        <CheckoutForm visit={visit} ledger={ledger} rooms={[{ offer, trip }]} error={error}>
          <p class="aside">{`${offer.rate.name} · Room only · ${cancellationTerms({ visit, offer, stay: trip.stay })}`}</p>
          <TripFacts trip={trip} />
          <PriceTable quote={quoteFor(offer, trip)} />
          <CardFields form={visit.form} />
          <button type="submit" class="button">
            Reserve this room
          </button>
        </CheckoutForm>
      </div>
    </Layout>
  );
}
