import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, UsageError } from "../engine/errors.ts";
import { builtPath, packagePath } from "../kit/web/assets.ts";

/** The only name under which npm packs one. */
const LOCKFILE = "npm-shrinkwrap.json";

/** The package that is running, so that an export builds whether or not a registry has it. */
export function packedSelf(): Uint8Array {
  const folder = mkdtempSync(join(tmpdir(), "errandry-pack-"));
  try {
    // A copy with no scripts is packed, since npm 10 runs `prepare` even under --ignore-scripts.
    const manifest = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
    const files = ["dist", "weights", LOCKFILE];
    writeFileSync(
      join(folder, "package.json"),
      JSON.stringify({ ...manifest, scripts: {}, files }),
    );
    cpSync(builtPath("lockfile.json"), join(folder, LOCKFILE));
    for (const part of ["dist", "weights"])
      cpSync(packagePath(part), join(folder, part), { recursive: true });
    const name = execFileSync("npm", ["pack", "--silent"], { cwd: folder, stdio: "pipe" });
    return readFileSync(join(folder, String(name).trim()));
  } catch (error) {
    throw new UsageError(`An export needs npm, to pack Errandry: ${messageOf(error)}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
