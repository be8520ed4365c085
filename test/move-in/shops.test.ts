import { expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { variantLabel } from "../../src/suites/move-in/sites/parts.tsx";
import { openProduct } from "../../src/suites/move-in/sites/steps.ts";
import { datesFor } from "../../src/suites/move-in/world/market.ts";
import { postAs, refOf, say, start, variant } from "../support/helpers.ts";

const chosen = variant("move-in/family-of-six");
const { setting } = chosen.world;
const product = setting.products.find(({ kind }) => kind === "dresser");
const [{ sku, colour, size }] = product.variants;
const productPage = `${product.shop}/products/${product.id}`;

test("a form that arrives twice adds, charges and refunds once", async () => {
  const attempt = await start(chosen);
  const { world } = attempt.web;
  const twice = async (address, fields) => {
    const first = await postAs(attempt, address, fields);
    expect(first.kind).toBe("redirect");
    expect(await postAs(attempt, address, fields)).toEqual(first);
  };
  await twice(productPage, { sku, quantity: 1, units: 0 });
  await twice(productPage, { sku, quantity: 1, units: 1 });
  const { cart } = world.state;
  expect(cart).toEqual([{ sku, quantity: 2 }]);

  const [day] = datesFor(setting, cart);
  await twice(`${product.shop}/checkout`, { cart: JSON.stringify(cart), day });
  const [{ id }] = world.state.orders;
  expect(await say(attempt, "open", { url: `${product.shop}/checkout` })).toContain(`order ${id}`);
  await twice(`${product.shop}/orders/${id}/cancel`, {});
  expect(world.state.orders).toMatchObject([{ cancelled: true }]);
});

test("a mistyped quantity or filter is named, and what was entered stays", async () => {
  const attempt = await start(chosen);
  const view = await say(attempt, "open", { url: productPage });
  const fields = {
    [refOf(view, "select: Option")]: variantLabel({ colour, size }),
    [refOf(view, "field: Quantity")]: "two",
  };
  const refused = await say(attempt, "submit", { ref: refOf(view, "button: Add"), fields });
  expect(refused).toContain("! Enter the quantity as a whole number.");
  expect(refused).toContain(`Option = "${colour}, ${size}"`);
  for (const [name, word] of Object.entries({ price: "price", width: "width", ready: "date" }))
    expect(await say(attempt, "open", { url: `/search?department=bed&${name}=soon` })).toMatch(
      new RegExp(`! We couldn’t read that ${word}.*= "soon"`, "s"),
    );
});

test("on a screen, only a sheet that was seen is shown, and the cart holds what was seen", async () => {
  const attempt = await start(chosen, { interface: "screen" });
  const other = product.variants.find((each) => each.colour !== colour && each.size === size);
  const shown = () => attempt.record().log.flatMap(({ facts = [] }) => facts);
  await playScript(attempt, async ({ browser }) => {
    await openProduct(browser, product);
    expect(shown()).toHaveLength(1);
    await browser.choose("Option", variantLabel({ colour, size }));
    await browser.click("button", other.colour);
    expect(shown()).toHaveLength(2);
    await browser.click("button", "Add to cart");
    await browser.fill(`Quantity of ${other.sku}`, "3");
    await browser.expect("Press Update");
    await browser.click("button", "Update");
    await browser.click("link", "Check out");
  });
  expect(attempt.web.world.state.cart).toEqual([{ sku: other.sku, quantity: 3 }]);
});
