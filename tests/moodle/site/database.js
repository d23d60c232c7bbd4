// A PostgreSQL cluster of its own, in a temporary folder. It has no port, only a socket in that folder.
import { execFileSync } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { output } from "../../../scripts/lib/shell.mjs";
import { postgresProgram } from "./programs.js";

/** PostgreSQL refuses to run as root. */
function serverAccount() {
  if (process.getuid() !== 0) return { uid: process.getuid(), gid: process.getgid() };
  return { uid: Number(output("id", ["-u", "nobody"])), gid: Number(output("id", ["-g", "nobody"])) };
}

export class Database {
  folder = mkdtempSync(join(tmpdir(), "chocolate-grundy-db-"));

  start() {
    const { uid, gid } = serverAccount();
    chownSync(this.folder, uid, gid);
    this.#manage("initdb", "--username=moodle", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync");
    const settings = `-c listen_addresses= -c fsync=off -p 5432 -k "${this.folder}"`;
    this.#manage("pg_ctl", "start", "--wait", `--log=${join(this.folder, "log")}`, "-o", settings);
    this.isRunning = true;
  }

  /** pg_ctl signals the process whose id is in this cluster's folder. */
  remove() {
    if (this.isRunning) this.#manage("pg_ctl", "stop", "--wait", "--mode=fast");
    rmSync(this.folder, { recursive: true });
  }

  dump(file) {
    this.#client("pg_dump", `--file=${file}`);
  }

  restore(file) {
    this.#client("psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", "--single-transaction", `--file=${file}`);
  }

  /** The rows of a query, as objects. */
  rows(query) {
    const asJson = `select coalesce(json_agg(found), '[]') from (${query}) found`;
    return JSON.parse(this.run(asJson));
  }

  run(statement) {
    return this.#client("psql", "--no-psqlrc", "--no-align", "--tuples-only", `--command=${statement}`);
  }

  #manage(name, ...args) {
    const options = { ...serverAccount(), cwd: this.folder, stdio: "pipe" };
    execFileSync(postgresProgram(name), [...args, `--pgdata=${join(this.folder, "cluster")}`], options);
  }

  #client(name, ...args) {
    const address = [`--host=${this.folder}`, "--port=5432", "--username=moodle", "--dbname=postgres"];
    return execFileSync(postgresProgram(name), [...address, ...args], { encoding: "utf8", stdio: "pipe" });
  }
}
