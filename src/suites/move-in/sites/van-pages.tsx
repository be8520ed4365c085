import { formatDay } from "../../../engine/dates.ts";
import { formatPrice } from "../../../engine/money.ts";
import { count } from "../../../engine/words.ts";
import { textField } from "../../../kit/web/fields.ts";
import { href } from "../../../kit/web/href.ts";
import { PostForm, Table } from "../../../kit/web/markup.tsx";
import { found, type Html, orShowAgain, page, redirect } from "../../../kit/web/site.ts";
import { holdVan } from "../world/commands.ts";
import type { Brand } from "../world/market.ts";
import { busyDays, COURIER_FEE, isHeld, vansLeft } from "../world/vans.ts";
import { Frame, type ShopRoutes, type ShopVisit } from "./layout.tsx";
import { holdLabel } from "./parts.tsx";

function vansPage(brand: Brand, visit: ShopVisit, error?: string): Html {
  const { world } = visit;
  found(world.setting.vansFullAt);
  const left = vansLeft(world);
  const rows = busyDays(world.setting, brand.host).map((day) => {
    if (isHeld(world, brand.host, day)) return [formatDay(day), "A van is held for you", ""];
    const button = (
      <PostForm request={visit} action={href("/delivery")}>
        <button type="submit" class="plain" name="day" value={day} aria-label={holdLabel(day)}>
          Hold a van
        </button>
      </PostForm>
    );
    return [
      formatDay(day),
      left > 0 ? `${count(left, "van")} left` : "Full",
      left > 0 ? button : "",
    ];
  });
  return (
    <Frame {...{ brand, visit, error }} title="Delivery">
      <p>{`A hold is free, and lapses tonight if you do not order. On a day that is full, we send a courier for ${formatPrice(COURIER_FEE)} more.`}</p>
      <Table heads={["Day", "Vans", "Hold"]} rows={rows} />
    </Frame>
  );
}

export function vanRoutes(brand: Brand): ShopRoutes {
  return {
    "GET /delivery": (visit) => page(vansPage(brand, visit)),
    "POST /delivery": (visit) =>
      orShowAgain(
        () => {
          visit.world.issue(holdVan, { shop: brand.host, day: textField(visit.form, "day") });
          return redirect(href("/delivery"));
        },
        (error) => vansPage(brand, visit, error),
      ),
  };
}
