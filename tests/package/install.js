// The two ways in which a project gets the package. Each installs it in `app`, and may use `scratch`.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cacheFolder } from "../../scripts/lib/setup.mjs";
import { onPath, root } from "../../scripts/lib/shell.mjs";

/** Kept between runs, and apart from target/, where builds of a copy would pass for builds of the checkout. */
export const CARGO_TARGET_DIR = join(cacheFolder, "package-target");
const INSTALL = ["install", "--no-audit", "--no-fund"];

/** What a program prints. If it fails, the error has all of that. npm's settings for this checkout are left out. */
export function exec(cwd, [command, ...args], variables) {
  const own = /^npm_(package_|lifecycle_|config_local_prefix)/;
  const inherited = Object.entries(process.env).filter(([name]) => !own.test(name));
  const env = { ...Object.fromEntries(inherited), ...variables };
  const { status, error, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed.\n${error ?? stdout + stderr}`);
  return stdout;
}

export function fromTarball(app, scratch) {
  exec(root, ["npm", "pack", "--pack-destination", scratch]);
  const tarball = readdirSync(scratch).find((name) => name.endsWith(".tgz"));
  // A PATH with these alone, and so with no Rust.
  const bin = join(scratch, "bin");
  mkdirSync(bin);
  for (const name of ["node", "npm", "sh"])
    symlinkSync(name === "node" ? process.execPath : onPath(name), join(bin, name));
  exec(app, ["npm", ...INSTALL, join(scratch, tarball)], { PATH: bin });
}

export function fromGit(app, scratch) {
  // A repository of the files as they are now, so that changes are tested before they are committed.
  const repository = join(scratch, "chocolate-grundy.git");
  const settings = ["user.name=test", "user.email=test@example.org", "commit.gpgsign=false"];
  const git = [
    "git",
    ...settings.flatMap((setting) => ["-c", setting]),
    `--git-dir=${repository}`,
    `--work-tree=${root}`,
  ];
  exec(scratch, ["git", "init", "--bare", repository]);
  exec(root, [...git, "add", "--all"]);
  exec(root, [...git, "commit", "--no-verify", "--message=Snapshot"]);
  exec(app, ["npm", ...INSTALL, `git+${pathToFileURL(repository)}`], {
    PATH: process.env.USER_PATH,
    CARGO_TARGET_DIR,
  });
}
