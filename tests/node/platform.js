// A course's server, and one browser's tabs on it, each with the package's own code and the strict run-time.
import { AsyncLocalStorage } from "node:async_hooks";
import { App } from "../../www/app/app.ts";
import { reportToCourse } from "../../www/hosts/scorm/report.ts";
import { readLink } from "../../www/state/settings/link.ts";
import { stateOf } from "../../www/state/state.ts";
import { naive } from "../naive.js";
import { launch } from "../strict-course.js";

export const CELLS = [
  [1, 2],
  [3, 8],
  [4, 9],
  [10, 17],
  [6, 21],
  [20, 25],
];

const GLOBALS = ["window", "location", "navigator", "fetch", "BroadcastChannel"];
const currentTab = new AsyncLocalStorage();

/** Gives each tab's code its own globals. Returns a function that undoes that. */
export function useTabGlobals() {
  const before = Object.getOwnPropertyDescriptors(globalThis);
  for (const name of GLOBALS) {
    const usual = globalThis[name];
    const get = () => currentTab.getStore()?.window[name] ?? usual;
    Object.defineProperty(globalThis, name, { get, configurable: true });
  }
  return () => {
    for (const name of GLOBALS) {
      delete globalThis[name];
      if (before[name]) Object.defineProperty(globalThis, name, before[name]);
    }
  };
}

export class Platform {
  record = {};
  /** Whether each of the next commits is taken. After these, they all are unless `isRefusing`. */
  luck = [];
  isRefusing = false;
  isOffline = false;
  /** The browser is online, and the server is not. */
  isUnreachable = false;
  kind = "moodle";
  link = `mode=practice&exercise=value&questions=${CELLS.map((cell) => `(${cell})`)}`;
  tabs = [];
  faults = [];
  commits = 0;
  /** The commits of a closing page, if they are being held back. */
  #beacons;
  #mail = [];

  get #isCutOff() {
    return this.isOffline || this.isUnreachable;
  }

  /** With `cached`, the browser's Back has loaded a player that holds that old record. */
  async open({ mode, student, cached } = {}) {
    const takes = () => {
      this.commits++;
      if (this.#isCutOff) return "lost";
      return !this.isRefusing && (this.#beacons ?? this.luck.shift() ?? true);
    };
    const tab = launch(this.record, takes, mode, student, this.kind, cached);
    tab.window = this.#windowOf(tab, cached ? "back_forward" : "navigate");
    tab.app = new App({ report() {} }, stateOf(readLink(this.link)));
    this.tabs.push(tab);
    await this.in(tab, () => reportToCourse(tab.app, tab.app.state.settings));
    return tab;
  }

  #windowOf(tab, type) {
    const platform = this;
    const window = Object.assign(new EventTarget(), {
      API: tab.API,
      location: { pathname: "/", href: "/" },
      performance: { getEntriesByType: () => [{ type, name: "/" }] },
      navigator: {
        get onLine() {
          return !platform.isOffline;
        },
      },
      fetch: () => (this.#isCutOff ? Promise.reject(new TypeError("Failed to fetch")) : Promise.resolve({})),
      setTimeout(ring) {
        tab.retry = ring;
      },
      clearTimeout() {
        tab.retry = undefined;
      },
      BroadcastChannel: class {
        constructor(name) {
          tab.channel = Object.assign(this, { name });
        }
        postMessage(data) {
          platform.#mail.push({ from: tab, data });
        }
        close() {
          tab.channel = undefined;
        }
      },
    });
    return Object.assign(window, { window });
  }

  /** Runs in a tab, waits for its checks of the server, and delivers what it has told the others. */
  async in(tab, run) {
    currentTab.run(tab, run);
    await new Promise(setImmediate);
    for (const { from, data } of this.#mail.splice(0)) {
      const hearers = this.tabs.filter(
        (other) => other !== from && other.channel?.name === from.channel?.name,
      );
      for (const other of hearers) await this.in(other, () => other.channel.onmessage({ data }));
    }
  }

  send(tab, ...actions) {
    return this.in(tab, () => actions.forEach(tab.app.send));
  }

  answer(tab, index, text = naive(...CELLS[index])) {
    return this.send(tab, { type: "question", index }, { type: "type", text: `${text}` }, { type: "check" });
  }

  fire(tab, type) {
    return this.in(tab, () => tab.window.dispatchEvent(new Event(type)));
  }

  async setOffline(isOffline) {
    this.isOffline = isOffline;
    for (const tab of this.tabs) await this.fire(tab, isOffline ? "offline" : "online");
  }

  /** `arriving` chooses which of the closing page's commits arrive, and in what order. */
  async close(tab, arriving = (beacons) => beacons) {
    this.#beacons = [];
    await this.fire(tab, "pagehide");
    for (const deliver of arriving(this.#beacons)) deliver();
    this.#beacons = undefined;
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.faults.push(...tab.faults);
  }
}
