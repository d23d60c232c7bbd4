// A running Moodle. It starts from the installed state, and nothing that happens in it is kept.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";
import { Database } from "./database.js";
import { partsOf } from "./install.js";
import { runPhp } from "./php.js";
import { freeOrigin, WebServer } from "./web-server.js";

const GENERATE = fileURLToPath(new URL("generate.php", import.meta.url));

export class Moodle {
  database = new Database();
  data = mkdtempSync(join(tmpdir(), "chocolate-grundy-moodle-"));

  async start(installedFolder) {
    const { code, data, dump } = partsOf(installedFolder);
    cpSync(data, this.data, { recursive: true });
    this.database.start();
    this.database.restore(dump);
    this.code = code;
    this.origin = await freeOrigin();
    this.server = new WebServer(this);
    await this.server.start();
  }

  async remove() {
    await this.server?.stop();
    this.database.remove();
    rmSync(this.data, { recursive: true });
  }

  async generate(order) {
    return JSON.parse(await runPhp(this, GENERATE, JSON.stringify(order)));
  }

  /** Waits until the requests that have come in are handled. Each holds a connection to the database. */
  async settle() {
    await this.server.answers();
    const others =
      "select from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()";
    await expect.poll(() => this.database.rows(others)).toEqual([]);
  }

  /** From now on a commit gets an error page, while everything else works. */
  refuseCommits() {
    this.database.run("alter table mdl_scorm_scoes_value add constraint refusal check (false) not valid");
  }

  takeCommits() {
    this.database.run("alter table mdl_scorm_scoes_value drop constraint if exists refusal");
  }

  /** As if this person had done nothing for a day. */
  expireLogin({ username }) {
    this.database.run(`update mdl_sessions set timemodified = timemodified - 24 * 60 * 60
      where userid = (select id from mdl_user where username = '${username}')`);
  }
}
