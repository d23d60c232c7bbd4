// What the tests of Practice, Share and courses do as a teacher and as a student.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { launch } from "../strict-course.js";
import { expect, test, Widget } from "./fixtures.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export async function share(widget) {
  await widget.element.locator(".share").click();
  return widget;
}

export const snippetOf = (widget) => widget.element.getByRole("dialog").getByRole("textbox");

/** Downloads a format from the open dialog, and returns the file's path. */
export async function save(widget, format) {
  await widget.button(format).click();
  const saving = widget.page.waitForEvent("download");
  await widget.element.locator("dialog .download").click();
  const download = await saving;
  const path = test.info().outputPath(`${Math.random()}-${download.suggestedFilename()}`);
  await download.saveAs(path);
  return path;
}

/** The text of each file in the SCORM zip. */
export async function saveZip(widget) {
  const files = Object.entries(unzipSync(readFileSync(await save(widget, "SCORM"))));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

export async function answer(widget, text) {
  await widget.element.locator(".answer").fill(`${text}`);
  await widget.page.keyboard.press("Enter");
}

/** Reloads once `pattern` is in the saved work. That takes a frame and a pause, which only a robot can beat. */
export async function reloadOnceSaved(page, pattern) {
  await expect.poll(() => page.evaluate(() => JSON.stringify(history.state))).toMatch(pattern);
  await page.reload();
}

/** Opens the worksheet and prints it. Returns its number of pages, and every piece of text that went to the printer. */
export async function printWorksheet(widget, withKey, format = "Letter") {
  const { page, element } = widget;
  if (!(await element.locator(".full-page").count())) {
    await element.locator(".more summary").click();
    await element.locator(".more button:not(.quiet)").last().click();
  }
  await element.getByRole("checkbox").setChecked(withKey);
  const printed = await element.evaluateHandle((element) => {
    const texts = [];
    const read = () => {
      const pieces = element.shadowRoot.querySelectorAll(".printed :is(text, .answers p)");
      texts.push(...[...pieces].map((piece) => piece.textContent));
    };
    addEventListener("beforeprint", read, { once: true });
    return texts;
  });
  const pdf = await page.pdf({ format, margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
  return { pages: pdf.toString("latin1").match(/\/Type \/Page\b/g).length, texts: await printed.jsonValue() };
}

/** A course platform, with scorm-again as its run-time. Only what has been committed outlasts a visit. */
export class Course {
  constructor(page, site, zip) {
    const [, start] = /<resource [^>]*href="([^"]+)"/.exec(zip["imsmanifest.xml"]);
    Object.assign(this, { page, site, address: site.add(zip[start]) });
  }

  /** A visit by a student who has this record. */
  async launch({ core = {}, suspend_data = "" } = {}) {
    const { lesson_status, score, lesson_mode, exit } = core;
    const cmi = {
      // Without this exit, a platform starts the student afresh.
      suspend_data: exit === "suspend" ? suspend_data : "",
      core: { lesson_status, lesson_mode, score: { raw: score?.raw } },
    };
    await this.page.goto(
      this.site.add(`<!doctype html><meta name="viewport" content="width=device-width"><title>Course</title>
        <script src="/node_modules/scorm-again/dist/scorm12.min.js"></script>
        <script>(${runTime})(${JSON.stringify(cmi)})</script>
        <iframe src="${this.address}" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`),
    );
    return new Widget(this.page, this.page.frameLocator("iframe")).ready();
  }

  /** A visit under the strict run-time, whose `record` is a list of elements. */
  async launchStrictly(record, mode = "normal") {
    const start = `window.record = ${JSON.stringify(record)};
      Object.assign(window, (${launch})(record, () => !window.refusal, "${mode}"))`;
    const frame = `<iframe src="${this.address}" width="900" height="640"></iframe>`;
    await this.page.goto(
      this.site.add(`<!doctype html><title>Course</title><script>${start}</script>${frame}`),
    );
    return new Widget(this.page, this.page.frameLocator("iframe")).ready();
  }

  record() {
    return this.page.evaluate(() => window.record);
  }

  /** The status and the score in the record. */
  async grade() {
    const { core } = await this.record();
    return [core.lesson_status, core.score.raw];
  }

  /** Each call that has been made, with the run-time's error code after it. */
  calls() {
    return this.page.evaluate(() => window.calls);
  }

  refuse(how) {
    return this.page.evaluate((how) => Object.assign(window, { refusal: how }) && undefined, how);
  }
}

/** Runs in the course's page. */
function runTime(cmi) {
  const real = new window.Scorm12API({ logLevel: 5 });
  real.loadFromJSON(cmi, "cmi");
  const keep = () => {
    window.record = real.renderCMIToJSONObject().cmi;
  };
  keep();
  Object.assign(window, { calls: [], API: {} });
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    window.API[name] = (...texts) => {
      if (name === "LMSCommit" && window.refusal === "throw") throw new Error("The server is down.");
      if (name === "LMSCommit" && window.refusal) return "false";
      const result = real[name](...texts);
      window.calls.push(`${name} ${real.LMSGetLastError()}`);
      if (name === "LMSCommit") keep();
      return result;
    };
  }
}
