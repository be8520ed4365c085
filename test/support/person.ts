// Plays a script at the desk of `errandry play`, with nothing but the controls on the page.
import { stringify } from "csv-stringify/sync";
import { labelOf, wordsFor } from "../../src/server/play/fields.tsx";

export const frontFrame = (page) => page.frameLocator("iframe:not([inert])");

export function personAt(page) {
  const site = frontFrame(page);
  const control = (role, name) => site.getByRole(role, { name, exact: true }).first();
  const field = (label) => site.getByLabel(label, { exact: true }).first();
  const isLoaded = () =>
    page.waitForFunction(() => {
      const shown = document.querySelector("iframe:not([inert])")?.contentDocument;
      return shown?.readyState === "complete" && shown.querySelector("#bar") && !shown.isLeaving;
    });
  /** Does something that loads a page, and waits for that page. */
  const leaving = async (act) => {
    await site.locator("body").evaluate(() => Object.assign(document, { isLeaving: true }) && 0);
    await act();
    await isLoaded();
  };
  const textOnShow = async () => (await site.locator("body").innerText()).replace(/\s+/g, " ");

  const browser = {
    async visit(host) {
      await isLoaded();
      const tab = site.locator(`[data-host="${host}"]`);
      if ((await tab.count()) > 0) await tab.click();
      await isLoaded();
      const address = await field("Browser location").inputValue();
      if (address === `${host}/`) return;
      await field("Browser location").fill(host);
      await leaving(() => field("Browser location").press("Enter"));
    },
    back: () => leaving(() => control("button", "Browser back").click()),
    async click(role, name) {
      const summary = site.locator("summary", { hasText: name });
      const target =
        role === "button" ? control(role, name).or(summary).first() : control(role, name);
      const loadsPage = await target.evaluate((element) =>
        element.matches("a[href]:not([href*='#']), form button:not([type=button])"),
      );
      await (loadsPage ? leaving(() => target.click()) : target.click());
    },
    fill: (label, text) => field(label).fill(text),
    choose: (name, label) => control("combobox", name).selectOption({ label }),
    async look(name) {
      await control("img", name).evaluate((image) => {
        image.scrollIntoView();
        return image.decode();
      });
    },
    names: (role) =>
      site
        .getByRole(role)
        .evaluateAll((all) => all.map((each) => (each.ariaLabel ?? each.textContent).trim())),
    async expect(...texts) {
      await site.locator("[aria-busy=true]").waitFor({ state: "detached" });
      const shown = await textOnShow();
      const missing = texts.find((text) => !shown.toLowerCase().includes(text.toLowerCase()));
      if (missing !== undefined) throw new Error(`No "${missing}" in: ${shown}`);
    },
  };

  async function fillIn(scope, values) {
    for (const [name, value] of Object.entries(values)) {
      const input = scope.getByLabel(labelOf(name), { exact: true });
      if (await input.evaluate((element) => element.matches("select")))
        await input.selectOption({ label: wordsFor(value) });
      else await input.fill(String(value));
    }
  }

  async function open(path) {
    await browser.visit("files.test");
    for (const part of path.split("/").filter(Boolean)) await browser.click("link", part);
  }

  async function listFolder(path) {
    await open(path);
    const named = async (kind) =>
      (await site.locator(`.items a:has(${kind})`).allInnerTexts()).map(
        (name) => path + name.trim(),
      );
    const [files, folders] = [await named(".leaf"), await named(".folder")];
    for (const folder of folders) files.push(...(await listFolder(`${folder}/`)));
    return files;
  }

  const withFiles = {
    list_files: async () => (await listFolder("")).join("\n"),
    async read_file({ name }) {
      await open(name);
      if (/\.(png|jpg)$/.test(name)) await browser.look(name.split("/").at(-1));
      return textOnShow();
    },
    async write_file({ name, text }) {
      await open(name);
      await browser.fill("File contents", text);
      await browser.click("button", "Save");
      await browser.expect("It has the right form");
    },
  };

  async function call(tool, args = {}) {
    if (tool in withFiles) return withFiles[tool](args);
    await isLoaded();
    await browser.click("link", labelOf(tool));
    await fillIn(site, args);
    await browser.click("button", "Run");
    const result = control("region", "Result");
    const rows = await result.evaluate((section) =>
      [...section.querySelectorAll("tr")].map(({ cells }) => [...cells].map((c) => c.textContent)),
    );
    return rows.length > 0 ? stringify(rows) : result.innerText();
  }

  async function finish(answer = {}) {
    await fillIn(page, answer);
    await page.getByRole("button", { name: "Finish", exact: true }).click();
    await page.getByRole("button", { name: "Finish and see the grade" }).click();
    await page.locator(".marks").waitFor();
  }

  return { browser, call, finish, isLoaded };
}
