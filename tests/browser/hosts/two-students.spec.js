// Two students share two tabs, in a seeded order of moves. A model says who sits where, what each has answered,
// and which places each tab has been to.
import fc from "fast-check";
import { naive } from "../../naive.js";
import { expect, test, Widget } from "../fixtures.js";
import { answer } from "../homework.js";

test.use({ reducedMotion: "reduce" });

const LINK = "#exercise=value&questions=(1,2),(3,8),(4,9),(10,17)";
const MODES = { explore: "Explore", play: "Play" };

/** A tab, who is sitting at it, and its history. A place is an exercise or another mode. */
class Tab {
  constructor(room, student) {
    Object.assign(this, { room, student });
  }

  async open() {
    this.page = await this.room.context.newPage();
    this.widget = new Widget(this.page);
    this.places = ["value"];
    this.at = 0;
    await this.page.goto(this.room.address);
    await this.widget.ready();
  }

  get place() {
    return this.places[this.at];
  }

  get isInPractice() {
    return !MODES[this.place];
  }

  moveTo(place) {
    this.places = [...this.places.slice(0, ++this.at), place];
  }

  /** By key, since two quick clicks on one spot would count as a double click. */
  press(name) {
    return this.widget.button(name).first().press("Enter");
  }

  has(name) {
    return this.widget.button(name).first().isVisible();
  }

  /** What the screen shows, once it has been drawn. */
  async look() {
    await this.widget.drawn();
    return this.widget.element.evaluate(({ shadowRoot: root }) => ({
      text: [...root.querySelectorAll("h2, .caption, .outcome")].map((part) => part.textContent).join("\n"),
      name: root.querySelector(".results input")?.value ?? "",
      hash: location.hash,
    }));
  }

  /** If asked, the student continues their own latest copy, or else starts afresh. */
  async answerOffer() {
    if (!(await this.look()).text.includes("Is this your first go?")) return false;
    const copies = (await this.room.copies(this)).filter(({ key }) => key.startsWith(this.place));
    const own = copies.findIndex(({ set }) => this.room.owners.get(set.id) === this.student);
    if (own < 0) await this.press("Start afresh");
    else await this.widget.button("Continue").nth(own).press("Enter");
    return true;
  }
}

const MOVES = {
  async answer(tab) {
    const { widget, student, room, place } = tab;
    if (await tab.has("Next question")) await tab.press("Next question");
    if (!(await tab.has("Check"))) return;
    const [y, z] = (await widget.title.textContent()).match(/\d+/g).map(Number);
    const before = await room.copies(tab);
    await answer(widget, naive(y, z));
    const [saved] = await room.copies(tab);
    expect(saved.serial).toBeGreaterThan(before[0]?.serial ?? 0);
    expect(room.owners.get(saved.set.id) ?? student, "whose copy took the answer").toBe(student);
    room.owners.set(saved.set.id, student);
    room.answers.push({
      student,
      place,
      cell: `G(${y}, ${z})`,
      id: saved.set.id,
      solved: solvedIn(saved.set),
    });
  },
  async skip(tab) {
    for (const name of ["Skip", "See results"]) if (await tab.has(name)) return tab.press(name);
  },
  async sign(tab) {
    const box = tab.widget.element.locator(".results input");
    if (await box.count()) await box.fill(tab.student);
  },
  async changeExercise(tab) {
    const menu = tab.widget.element.getByLabel("Exercise");
    if (!(await menu.isVisible())) return;
    const other = tab.place === "value" ? "fill" : "value";
    await menu.selectOption(other);
    tab.moveTo(other);
  },
  async changeMode(tab, coin) {
    const mode = coin ? "explore" : "play";
    await tab.press(tab.isInPractice ? MODES[mode] : "Practice");
    tab.moveTo(tab.isInPractice ? mode : tab.places.slice(0, tab.at).findLast((place) => !MODES[place]));
  },
  async reload(tab) {
    const before = await tab.look();
    await tab.page.reload();
    await tab.widget.ready();
    expect((await tab.look()).text).toBe(before.text);
  },
  async back(tab) {
    if (tab.at === 0) return;
    await tab.page.goBack();
    tab.at--;
  },
  async forward(tab) {
    if (tab.at === tab.places.length - 1) return;
    await tab.page.goForward();
    tab.at++;
  },
  async reopen(tab, coin) {
    await tab.page.close();
    tab.student = coin ? "Ana" : "Ben";
    await tab.open();
  },
  async handOver(tab) {
    const fold = tab.widget.element.locator("summary", { hasText: "Someone else’s turn" });
    if (!(await fold.isVisible())) return;
    if (!(await tab.has("Start afresh"))) await fold.press("Enter");
    await tab.press("Start afresh");
    tab.student = tab.student === "Ana" ? "Ben" : "Ana";
  },
};

const solvedIn = ({ attempts }) => Object.keys(attempts).filter((index) => attempts[index].solved);

class Room {
  /** Each answer that has been given, and the student that each id of saved work belongs to. */
  answers = [];
  owners = new Map();

  constructor(context, site) {
    Object.assign(this, { context, address: `${site.origin}/dist/index.html${LINK}` });
    this.tabs = [new Tab(this, "Ana"), new Tab(this, "Ben")];
  }

  /** What local storage holds, the latest first. */
  async copies({ page }) {
    const items = await page.evaluate(() => Object.values(localStorage).map((text) => JSON.parse(text)));
    return items.sort((one, other) => other.serial - one.serial);
  }

  async check(tab) {
    const { text, name, hash } = await tab.look();
    const own = this.answers.filter(({ student, place }) => student === tab.student && place === tab.place);

    // A student sees only their own work.
    expect([tab.student, ""]).toContain(name);
    const rightAnswer = /Right: (G\(\d+, \d+\))/.exec(text.replace(/\s+/g, " "))?.[1];
    if (rightAnswer) expect(own.map(({ cell }) => cell)).toContain(rightAnswer);
    const score = Number(/Right first time: (\d+)/.exec(text)?.[1] ?? 0);
    expect(score).toBeLessThanOrEqual(new Set(own.map(({ cell }) => cell)).size);

    // No answer is lost.
    const copies = await this.copies(tab);
    for (const { id, place, solved } of this.answers) {
      const copy = copies.find(({ key, set }) => set.id === id && key.startsWith(place));
      expect(solvedIn(copy.set)).toEqual(expect.arrayContaining(solved));
    }

    // The place is the model's.
    const settings = new URLSearchParams(hash.slice(1));
    const mode = settings.get("mode") ?? (hash === LINK ? "practice" : "explore");
    expect(mode === "practice" ? settings.get("exercise") : mode).toBe(tab.place);
  }
}

const WEIGHTED = [...Object.keys(MOVES), "answer", "answer", "skip", "back", "handOver"];
const anyMove = fc.record({ name: fc.constantFrom(...WEIGHTED), which: fc.nat(1), coin: fc.boolean() });
const RUNS = fc.sample(fc.noBias(fc.array(anyMove, { minLength: 60, maxLength: 60 })), {
  seed: 2013,
  numRuns: 4,
});

for (const [run, moves] of RUNS.entries()) {
  test(`run ${run}: each sees only their own work, none is lost, and Back is the place before`, async ({
    context,
    site,
  }) => {
    const room = new Room(context, site);
    for (const tab of room.tabs) await tab.open();
    for (const [index, { name, which, coin }] of moves.entries()) {
      await test.step(`${index}: ${name} in tab ${which}`, async () => {
        const tab = room.tabs[which];
        await tab.page.bringToFront();
        await tab.answerOffer();
        const hasAnswered = await tab.page.evaluate(() =>
          /"result"/.test(JSON.stringify(history.state?.work.sets)),
        );
        await MOVES[name](tab, coin);
        const wasAsked = await tab.answerOffer();
        if (hasAnswered && name !== "reopen")
          expect(wasAsked, "asked after a move within the app").toBe(false);
        await room.check(tab);
      });
    }
    expect(room.answers.length).toBeGreaterThan(3);
  });
}
