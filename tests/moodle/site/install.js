// Installs a copy of a Moodle once, and keeps its code, its data and a dump of its database in the cache folder.
import { createHash, randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cacheFolder } from "../../../scripts/lib/setup.mjs";
import { say } from "../../../scripts/lib/shell.mjs";
import { Database } from "./database.js";
import { runPhp } from "./php.js";

const CONFIG = fileURLToPath(new URL("config.php", import.meta.url));

export const partsOf = (folder) => ({
  code: join(folder, "code"),
  data: join(folder, "data"),
  dump: join(folder, "database.sql"),
});

/** Returns the folder. To install again, delete it. */
export async function ensureInstalled(source) {
  const version = readFileSync(join(source, "version.php"), "utf8");
  const digest = createHash("sha256").update(source).update(version).update(readFileSync(CONFIG));
  const folder = join(cacheFolder, `moodle-${digest.digest("hex").slice(0, 12)}`);
  const [, release] = /\$release\s*=\s*'([^']+)'/.exec(version);
  const isInstalled = existsSync(partsOf(folder).dump);
  say(`${isInstalled ? "Using" : "Installing, which takes a few minutes,"} Moodle ${release} in ${folder}`);
  if (!isInstalled) await install(source, folder);
  return folder;
}

async function install(source, folder) {
  const { code, data, dump } = partsOf(folder);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(data, { recursive: true });
  // Moodle looks for config.php in its own folder, and the given one is to stay as it is.
  const leftOut = [".git", "node_modules", "config.php"].map((name) => join(source, name));
  cpSync(source, code, { recursive: true, dereference: true, filter: (path) => !leftOut.includes(path) });
  cpSync(CONFIG, join(code, "config.php"));

  const database = new Database();
  const places = { code, data, database, origin: "http://127.0.0.1" };
  // Ctrl+C then ends only PHP, and the database is still removed below.
  const stayAlive = () => undefined;
  process.on("SIGINT", stayAlive);
  try {
    database.start();
    const admin = [`--adminpass=Aa1-${randomUUID()}`, "--adminemail=admin@example.com"];
    const names = ["--fullname=School", "--shortname=School"];
    await runPhp(places, "admin/cli/install_database.php", "--agree-license", ...admin, ...names);
    // Otherwise the first page of every run waits for this.
    await runPhp(places, "admin/cli/build_theme_css.php", "--themes=boost", "--direction=ltr");
    // The tours for a first visit would cover the course's page.
    database.run("update mdl_tool_usertours_tours set enabled = 0");
    // The dump is the sign of a finished install, so it appears whole.
    database.dump(`${dump}.part`);
    renameSync(`${dump}.part`, dump);
  } finally {
    database.remove();
    process.off("SIGINT", stayAlive);
  }
}
