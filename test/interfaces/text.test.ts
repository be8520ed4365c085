import { describe, expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { calculate } from "../../src/interfaces/text/calculate.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { refOf, say, start } from "../support/helpers.ts";

/** An attempt on a site that serves this markup at its root, and echoes any query elsewhere. */
async function browsing(html) {
  const respond = ({ path, query }) => ({
    kind: "page",
    status: 200,
    html: path === "/" ? html : `<p>${query.toString().replaceAll("&", " ")}</p>`,
  });
  const attempt = await start(
    variantOf(fruitStall({ sites: [{ host: "page.test", name: "Page", respond }] }), "0"),
  );
  const view = await say(attempt, "read");
  return { attempt, view, body: view.split("\n\n")[1] };
}

const form = `<form action="echo"><input type="hidden" name="h" value="1">
  <label>Name <input name="n" placeholder="in full"></label><label for="t">Note</label><textarea id="t" name="t">a</textarea>
  <select name="s" aria-label="Size"><option value="1">Small<option value="2" selected>Large</select>
  <label><input type="checkbox" name="c" value="y"> Crib</label>
  <label><input type="radio" name="r" value="a" checked> A</label><label><input type="radio" name="r" value="b"> B</label>
  <input name="d" aria-label="Fixed" value="x" disabled><button name="go" value="1">Go</button></form>`;

describe("the text view", () => {
  test("keeps structure, and drops what no reader would see", async () => {
    const { body } =
      await browsing(`<h2>Rooms &amp; rates</h2><script>x</script><p hidden>no</p><i aria-hidden="true">no</i>
      <ul><li><b>One</b><i>two</i><li>Th<b>ree</b></ul><dl><dt>In<dd>3 PM</dl><p role="alert">Full</p>
      <table><tr><th>Room<th>Price<tr><td><p>Twin</p><td><s>$9</s> $8<tr><td><td>-</table><img src="a" alt=""><img src="b" alt="Map">`);
    expect(body.split("\n")).toEqual([
      "## Rooms & rates",
      "- One two",
      "- Three",
      "In: 3 PM",
      "! Full",
      "| Room | Price |",
      "| Twin | ~~$9~~ $8 |",
      "| | - |",
      "[1 image: Map]",
    ]);
  });

  test("shows each field's state", async () => {
    expect((await browsing(form)).body).toBe(
      '[1 field: Name = "" (in full)] [2 field: Note = "a"] [3 select: Size = "Large" from Small | Large] [4 checkbox off: Crib] [5 radio on: A] [6 radio off: B] [7 field disabled: Fixed = "x"] [8 button: Go]',
    );
  });

  test("hides a collapsed section and its controls until it is expanded", async () => {
    const { attempt, body } = await browsing(
      `<details><summary>Rules</summary>No pets <a href="x">More</a></details><p>After</p>`,
    );
    expect(body).toBe("[1 button collapsed: Rules]\nAfter");
    expect((await attempt.call("click", { ref: 2 })).isError).toBe(true);
    expect(await say(attempt, "click", { ref: 1 })).toBe(
      "[1 button expanded: Rules]\nNo pets [2 link: More]",
    );
  });

  test("gives a long page in parts that lose nothing", async () => {
    const lines = range(6_000).map((number) => `line number ${number}`);
    const { attempt, view } = await browsing(
      `${lines.map((line) => `<p>${line}</p>`).join("")}<p>${"x".repeat(50_000)}</p>`,
    );
    const parts = [view];
    while (parts.length < Number(view.match(/Part 1 of (\d+)/)[1]))
      parts.push(await say(attempt, "scroll"));
    expect(Math.max(...parts.map(({ length }) => length))).toBeLessThan(40_000);
    expect(
      parts
        .map((part) => part.split("\n\n")[1])
        .join("")
        .replaceAll("\n", ""),
    ).toBe(`${lines.join("")}${"x".repeat(50_000)}`);
    expect(await say(attempt, "read", { part: 2 })).toBe(parts[1]);
  });
});

describe("a form", () => {
  test("sends what a browser would, and is as it was left after going back", async () => {
    const { attempt, view } = await browsing(form);
    await attempt.call("type", { ref: 1, text: "Zoë\nK" });
    await attempt.call("click", { ref: refOf(view, "radio off: B") });
    expect(await say(attempt, "submit", { ref: 1, fields: { 3: "small", 4: true } })).toMatch(
      /\nn=Zo%C3%AB\+K t=a s=1 c=y r=b h=1 go=1$/,
    );
    expect(await say(attempt, "back")).toMatch(
      /"Zoë K".*"Small".*checkbox on.*radio off: A.*radio on: B/,
    );
  });

  test("is untouched by a submit with one bad field", async () => {
    const { attempt, view } = await browsing(form);
    expect(await say(attempt, "submit", { ref: 8, fields: { 1: "x", 3: "Huge" } })).toMatch(
      /one of these: Small \| Large/,
    );
    expect(await say(attempt, "read")).toBe(view);
  });
});

test.each([
  ["(3 * 142.50 + 35) * 1.1", "508.75"],
  ["$1,200.10 - 0.2", "1199.9"],
  ["-2^2 + 10%", "-3.9"],
])("calculate: %s", (expression, result) => expect(calculate(expression)).toBe(result));

test.each(["1/0", "process.exit()", "2 +", "(1", "", "1,5"])(
  "calculate refuses %j",
  (expression) => {
    expect(() => calculate(expression)).toThrow(/Cannot read|finite/);
  },
);
