// Programs that npm does not have. They are kept in the cache folder, one conda-forge package each.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { cacheFolder } from "../../scripts/lib/setup.mjs";
import { attempt, fail, onPath, say } from "../../scripts/lib/shell.mjs";

/** Fetches a package unless it is there already. Returns its folder, which has `program` in bin/. */
export function ensureConda(name, version, program = name) {
  const folder = join(cacheFolder, `${name}-${version}`);
  const create = ["create", "-y", "-q", "-p", folder, "-c", "conda-forge", `${name}=${version}`];
  const present = () => existsSync(join(folder, "bin", program));
  if (!present() && onPath("micromamba")) {
    say(`Fetching ${name} ${version} from conda-forge, into ${folder}`);
    attempt("micromamba", create);
  }
  if (present()) return folder;
  fail(`${name} ${version} is missing and could not be fetched. Run this, then try again:

  micromamba ${create.join(" ")}

micromamba comes from https://mamba.readthedocs.io.`);
}
