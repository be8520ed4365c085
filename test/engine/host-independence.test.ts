import { join } from "node:path";
import { expect, test } from "vitest";
import { exec, root } from "../support/helpers.ts";

const fingerprint = async (env) => {
  const { stdout, stderr } = await exec(
    process.execPath,
    [join(root, "test/support/fingerprint.mjs")],
    { env: { ...process.env, ...env } },
  );
  expect(stderr).toBe("");
  return JSON.parse(stdout);
};

test("worlds, pages and grades are the same under other zones, locales and host dates", async () => {
  const [usual, ...others] = await Promise.all([
    fingerprint({ TZ: "UTC", LC_ALL: "C" }),
    fingerprint({ TZ: "Pacific/Kiritimati", LC_ALL: "tr_TR.UTF-8", HOST_DATE: "2041-02-28" }),
    fingerprint({ TZ: "America/St_Johns", LC_ALL: "ar_EG.UTF-8", HOST_DATE: "1999-12-31" }),
  ]);
  expect(others.map(({ host }) => host)).toEqual([
    { zone: "Pacific/Kiritimati", locale: "tr-TR", year: 2041 },
    { zone: "America/St_Johns", locale: "ar-EG", year: 1999 },
  ]);
  for (const other of others) expect(other.tasks).toEqual(usual.tasks);
});
