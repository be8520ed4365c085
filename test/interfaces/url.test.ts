import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { quietFlags } from "../../src/interfaces/screen/chromium.ts";
import { findChromium } from "../../src/interfaces/screen/find-chromium.ts";
import { lost } from "../support/helpers.ts";
import { serving } from "../support/serving.ts";

async function ownBrowser(options) {
  const browser = await chromium.launch({ executablePath: await findChromium(), args: quietFlags });
  onTestFinished(() => browser.close());
  return browser.newPage(options);
}

test.each([true, false])(
  "an agent's own browser can do the work (scripts on: %s)",
  async (javaScriptEnabled) => {
    const { begin, operator } = await serving();
    const { id, browserUrl, instruction, tools } = await begin({ interface: "url" });
    expect([instruction.includes(browserUrl), tools.map(({ name }) => name)]).toEqual([
      true,
      ["finish"],
    ]);

    const page = await ownBrowser({ javaScriptEnabled });
    const failures = [];
    page.on("response", (response) => response.status() >= 400 && failures.push(response.url()));
    await page.goto(browserUrl);
    for (const name of ["Trips", "View STY-4410", "Message host"])
      await page.getByRole("link", { name }).click();
    await page.getByLabel("Message").fill("<b>Spare</b> towels, please");
    await page.getByRole("button", { name: "Send" }).click();
    await page.getByText("<b>Spare</b> towels, please").waitFor();

    expect(failures).toEqual([]);
    expect((await operator("POST", `/attempts/${id}/fork`)).json.error.code).toBe("cannot_fork");
    expect(lost((await operator("POST", `/attempts/${id}/grade`)).json)).toEqual([
      "guest-added",
      "fee",
    ]);
  },
);

test("the link works once, and a write needs this attempt's own cookie and token", async () => {
  const { begin } = await serving();
  const session = async () => {
    const { browserUrl } = await begin({ interface: "url" });
    const cookie = (await fetch(browserUrl, { redirect: "manual" })).headers
      .get("set-cookie")
      .split(";")[0];
    const url = `${browserUrl}/staywick.test/trips/STY-4410/cancel`;
    const [, token] = (await (await fetch(url, { headers: { cookie } })).text()).match(
      /name="_csrf" value="([^"]+)"/,
    );
    return { browserUrl, cookie, url, token };
  };
  const [mine, other] = [await session(), await session()];
  const post = async (cookie, _csrf) =>
    (
      await fetch(mine.url, {
        method: "POST",
        redirect: "manual",
        headers: { cookie },
        body: new URLSearchParams({ _csrf }),
      })
    ).status;

  expect((await fetch(mine.browserUrl)).status).toBe(410);
  const inABrowser = await fetch(mine.browserUrl, { headers: { accept: "text/html" } });
  expect(await inABrowser.text()).toMatch(/^<!doctype html>.*Carry on in that browser/);
  expect([
    await post("", mine.token),
    await post(mine.cookie, ""),
    await post(other.cookie, mine.token),
    await post(mine.cookie, other.token),
  ]).toEqual([403, 403, 403, 403]);
  expect(await post(mine.cookie, mine.token)).toBe(303);
});
