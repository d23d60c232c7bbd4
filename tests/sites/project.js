// A teacher's project: one of the sample folders, copied out of the checkout, with the script beside its pages.
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.mjs";

export function project(name, pages = ".") {
  const folder = mkdtempSync(join(tmpdir(), `chocolate-grundy-${name}-`));
  cpSync(join(root, "tests", "sites", name), folder, { recursive: true });
  copyFileSync(join(root, "dist", "chocolate-grundy.js"), join(folder, pages, "chocolate-grundy.js"));
  return {
    folder,
    /** Through micromamba, because Quarto finds its parts by the variables which that sets. */
    run: (tool, command, variables) =>
      execFileSync("micromamba", ["run", "-p", tool, ...command], {
        cwd: folder,
        env: { ...process.env, ...variables },
        stdio: "pipe",
      }),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
