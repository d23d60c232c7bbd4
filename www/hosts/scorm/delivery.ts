// Gets values to the course's server: commits them, checks that they can have arrived, and retries until they have.

import { SCORE, type Session, STATUS, type Values } from "./session.ts";
import { standInsFor } from "./stand-ins.ts";

/** Why the course lacks the latest work. Each is the key of a message. */
export type Trouble = "course.refused" | "course.offline" | "course.unreachable";

const RETRY_MS = 5000;
const SERVER_PATIENCE_MS = 10_000;

/**
 * Moodle answers "true" to a commit that it could not send. So we ask its server for this page, to see if it is there.
 * Undefined if it is not.
 */
async function probeServer(): Promise<Response | undefined> {
  try {
    const signal = AbortSignal.timeout(SERVER_PATIENCE_MS);
    return await fetch(location.href, { method: "HEAD", cache: "no-store", redirect: "manual", signal });
  } catch {
    return undefined;
  }
}

export class Delivery {
  /** Every value that the course should have. */
  private wanted: Values = {};
  /** The values that it is known to have. */
  private held: Values;
  private trouble: Trouble | undefined;
  /** Checks run one after another, so that a later success cannot hide an earlier loss. */
  private checks: Promise<void> = Promise.resolve();
  private retryTimer: number | undefined;
  /** True if the server last answered with a redirect, as it does to its login page. */
  private isRedirected = false;

  /** `onChecked` gets the outcome of every check. */
  constructor(
    private readonly session: Session,
    private readonly onChecked: (trouble: Trouble | undefined) => void,
  ) {
    this.held = { [SCORE]: session.launch.score, [STATUS]: session.launch.status };
  }

  /** Commits at once, since the tab may close at any moment. */
  send(values: Values): void {
    this.wanted = { ...this.wanted, ...values };
    const { wanted } = this;
    const isTaken = this.session.commit(wanted);
    const connection = this.connectionTrouble();
    this.enqueue(async () => {
      const trouble = await connection;
      if (trouble) this.record(trouble);
      else if (isTaken && !this.trouble) this.record(undefined, wanted);
      else await this.resend();
    });
  }

  /** Tries again now, if anything is waiting. */
  retry(): void {
    this.enqueue(async () => {
      if (!this.trouble) return;
      const trouble = await this.connectionTrouble();
      if (trouble) this.record(trouble);
      else await this.resend();
    });
  }

  /**
   * Ends the session. A closing page's commits may arrive in any order or not at all, so they hold only true values.
   * The grade goes first and alone, since such a page may send only 64 KB.
   */
  finish(): void {
    window.clearTimeout(this.retryTimer);
    const grade = Object.entries(this.wanted).filter(([name]) => !name.startsWith("cmi.interactions"));
    this.session.commit(Object.fromEntries(grade));
    this.session.finish(this.wanted);
  }

  private async connectionTrouble(): Promise<Trouble | undefined> {
    const response = await probeServer();
    this.isRedirected = response?.type === "opaqueredirect";
    if (response) return undefined;
    return navigator.onLine ? "course.unreachable" : "course.offline";
  }

  private enqueue(check: () => Promise<void>): void {
    this.checks = this.checks.then(check);
  }

  /** Sends again whatever may have been lost. It is called only when the server has just answered. */
  private async resend(): Promise<void> {
    const { wanted } = this;
    const isTaken = this.commitAfterStandIns();
    this.record(isTaken ? await this.connectionTrouble() : "course.refused", wanted);
  }

  private commitAfterStandIns(): boolean {
    const { session, wanted } = this;
    const standIns = standInsFor(wanted, this.held);
    // Open edX may not say what the status is, and would take a stand-in for it at its word. It sends whatever is set.
    if (!session.launch.status) {
      delete standIns[STATUS];
      session.setAgain(STATUS);
    }
    // Two tries, so that a course which goes on refusing ends on refused stand-ins.
    // The next commit, even a closing page's, then carries every true value.
    for (let tries = 0; tries < 2; tries++) {
      if (!session.commit(standIns)) return false;
      if (session.commit(wanted)) return true;
    }
    return false;
  }

  /** Takes a check's outcome. With no trouble, the course has `sent`. */
  private record(trouble: Trouble | undefined, sent: Values = {}): void {
    if (this.session.hasEnded) return;
    this.trouble = trouble;
    window.clearTimeout(this.retryTimer);
    if (!trouble) this.held = { ...this.held, ...sent };
    // Once a login has expired no retry can work. After the next login, Moodle would open the last address we asked for.
    else if (!this.isRedirected) this.retryTimer = window.setTimeout(() => this.retry(), RETRY_MS);
    this.onChecked(trouble);
  }
}
