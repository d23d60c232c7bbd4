// PHP's own web server, which passes on Moodle's headers as they are. A test may stop it and start it again.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { PHP_SETTINGS, variablesOf } from "./php.js";

export async function freeOrigin() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return `http://127.0.0.1:${port}`;
}

export class WebServer {
  #log = "";

  constructor(places) {
    this.places = places;
    process.on("exit", () => this.#kill());
  }

  /** How many SCORM commits have been handled, whether or not they changed anything. */
  get commits() {
    return this.#log.match(/POST \/mod\/scorm\/datamodel\.php/g)?.length ?? 0;
  }

  answers() {
    return fetch(`${this.places.origin}/login/index.php`).then(
      async (response) => response.ok && !!(await response.text()),
      () => false,
    );
  }

  async start() {
    if (this.php) return;
    const { code, origin } = this.places;
    this.php = spawn("php", [...PHP_SETTINGS, "-S", new URL(origin).host, "-t", code], {
      // With several workers, a closing page's commits race as they do on a real server.
      env: { ...variablesOf(this.places), PHP_CLI_SERVER_WORKERS: "4" },
      // A process group of its own, so that the workers can be ended with it.
      detached: true,
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.php.stderr.on("data", (lines) => {
      this.#log += lines;
    });
    await expect.poll(() => this.answers(), "Moodle gives its login page").toBe(true);
  }

  async stop() {
    if (!this.php) return;
    const closed = once(this.php, "close");
    this.#kill();
    await closed;
  }

  #kill() {
    if (this.php?.exitCode === null) process.kill(-this.php.pid, "SIGKILL");
    this.php = undefined;
  }
}
