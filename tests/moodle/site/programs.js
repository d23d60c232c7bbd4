// Finds the programs that Moodle needs, and says which packages bring those that are missing.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fail, onPath, output } from "../../../scripts/lib/shell.mjs";

/** Debian's package for each is "php-" and its name. */
const EXTENSIONS = ["curl", "gd", "intl", "mbstring", "pgsql", "xml", "zip"];
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

/** Debian keeps the server's programs off PATH, in a folder for each version. */
export function postgresProgram(name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => b - a) : [];
  const folders = versions.map((version) => join(DEBIAN_POSTGRES, version, "bin"));
  const folder = folders.find((folder) => existsSync(join(folder, "initdb")));
  return folder ? join(folder, name) : onPath(name);
}

export function checkPrograms() {
  if (process.platform === "win32") fail("This suite needs Unix sockets and process groups. Run it in WSL.");
  const loaded = output("php", ["-m"]).split("\n");
  const missing = [
    ...(onPath("php") ? [] : ["php-cli"]),
    ...EXTENSIONS.filter((name) => !loaded.includes(name)).map((name) => `php-${name}`),
    ...(postgresProgram("initdb") ? [] : ["postgresql"]),
  ];
  if (!missing.length) return;
  fail(`Moodle needs programs that are missing. On Debian, run this, then try again:

  sudo apt-get install ${missing.join(" ")}`);
}
