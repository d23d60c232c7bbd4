// One tab, used as a person would: Moodle's pages, and the package in its player.
import { expect, Widget } from "../browser/fixtures.js";
import { answer } from "../browser/homework.js";
import { QUESTIONS, WRONG_ANSWER } from "./questions.js";
import { text } from "./text.js";

export class Tab {
  constructor(page, moodle) {
    Object.assign(this, { page, moodle });
    this.widget = new Widget(page, page.frameLocator("#scorm_object"));
    this.screen = this.widget.element.locator(".app");
    this.warning = this.widget.element.getByRole("alert");
  }

  /** Asks for the course's page, and logs in on the way. Returns the address that the login led to. */
  async logIn({ username, password }, { courseUrl }) {
    const { page } = this;
    // Moodle now and then refuses the form of a session that has only just begun.
    await expect(async () => {
      await page.goto(courseUrl);
      // Until its scripts have run, the login page may still replace the field for the password.
      await this.#scriptsDone();
      await page.locator("#username").fill(username);
      await page.locator("#password").fill(password);
      await page.locator("#loginbtn").click();
      await page.waitForURL((url) => !url.pathname.includes("/login/"), { timeout: 10_000 });
    }).toPass({ timeout: 40_000 });
    const landing = page.url();
    if (landing !== courseUrl) await page.goto(courseUrl);
    await this.#scriptsDone();
    return landing;
  }

  async logOut() {
    await this.#scriptsDone();
    await this.page.getByRole("button", { name: "User menu" }).click();
    await this.page.getByRole("menuitem", { name: "Log out" }).click();
    await this.page.getByRole("link", { name: "Log in" }).first().waitFor();
  }

  /** Follows the activity's link on the course's page. */
  async follow({ courseUrl, name }) {
    if (this.page.url() !== courseUrl) await this.page.goto(courseUrl);
    await this.page.getByRole("main").getByRole("link", { name }).click();
  }

  async enter(activity, { button = "Enter", isNewAttempt = false } = {}) {
    await this.follow(activity);
    await this.page.waitForURL(/scorm\/view\.php/);
    if (isNewAttempt) await this.page.getByLabel("Start a new attempt").check();
    await this.page.getByRole("button", { name: button, exact: true }).click();
    await this.widget.ready();
  }

  async exit() {
    await this.page.getByText("Exit activity").click();
    await this.page.waitForURL(/course\/view\.php/);
    await this.moodle.settle();
  }

  async close() {
    const closed = this.page.waitForEvent("close");
    await this.page.close({ runBeforeUnload: true });
    await closed;
  }

  press(key) {
    return this.widget.button(text(key)).click();
  }

  /** Answers these questions rightly, and goes on from each. They are numbered from 1. */
  async solve(...numbers) {
    for (const number of numbers) {
      await this.expectQuestion(number);
      await answer(this.widget, QUESTIONS[number - 1].value);
      await this.page.keyboard.press("Enter");
    }
  }

  /** Goes past the questions that another tab has answered. */
  async goOnTo(number) {
    const title = text("practice.question", { number, total: QUESTIONS.length });
    while (!(await this.screen.textContent()).includes(title)) {
      await this.press("practice.next");
      await this.widget.drawn();
    }
  }

  async answerWrongly(number) {
    await this.expectQuestion(number);
    await answer(this.widget, WRONG_ANSWER);
  }

  /** Finishes the set, with the second question right only at the second try. */
  async scoreThreeOfFour() {
    await this.solve(1);
    await this.answerWrongly(2);
    await this.solve(2, 3, 4);
    await this.expectScore(3);
  }

  async expectQuestion(number) {
    await expect(this.screen).toContainText(text("practice.question", { number, total: QUESTIONS.length }));
  }

  async expectScore(score) {
    const title = text("results.score", { score, total: QUESTIONS.length });
    await expect(this.widget.element.locator(".results h2")).toHaveText(title);
  }

  async expectWarning(key) {
    await expect(this.warning).toContainText(text(key));
  }

  async expectNoWarning() {
    await expect(this.warning).toHaveCount(0);
  }

  #scriptsDone() {
    return this.page.waitForFunction(() => window.M?.util?.pending_js?.length === 0);
  }
}
