import fc from "fast-check";
import { expect, test } from "vitest";
import { href } from "../../src/kit/web/href.ts";
import { page } from "../../src/kit/web/site.ts";
import { seeded } from "../support/helpers.ts";

const anyText = fc.string({ unit: "binary", minLength: 1 });

test("a page is written out as Hono would write it, whatever text it holds", () => {
  const Item = ({ children }) => <li title={children}>{children}</li>;
  fc.assert(
    fc.property(fc.oneof(anyText, fc.constant(`"'><script>&amp;`)), (text) => {
      const markup = (
        <form action={text} novalidate>
          <input name="a" value={3} checked={false} disabled aria-busy={false} />
          <ul>
            {[
              <Item>{text}</Item>,
              null,
              false,
              0,
              <>
                {text}
                {[text, text]}
              </>,
            ]}
          </ul>
        </form>
      );
      expect(page(markup).html).toBe(`<!doctype html>${markup}`);
    }),
    seeded,
  );
});

test("JSON in a script cannot end the script", () => {
  const data = { name: "</script><script>alert(1)" };
  const [, json] = page(<script type="application/json">{JSON.stringify(data)}</script>).html.match(
    /json">(.*?)<\/script>/,
  );
  expect(JSON.parse(json)).toEqual(data);
});

test("an address encodes its query as URLSearchParams does", () => {
  fc.assert(
    fc.property(fc.oneof(anyText, fc.stringMatching(/^[\w.-]+$/)), (text) => {
      expect(href("/a", { b: text, c: [text, "1"], d: "" })).toBe(
        `a?${new URLSearchParams([
          ["b", text],
          ["c", text],
          ["c", "1"],
        ])}`,
      );
    }),
    seeded,
  );
});
