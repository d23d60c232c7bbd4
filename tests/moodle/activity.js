// An activity in a course, and what Moodle's database holds of each person's work in it.
import { expect } from "@playwright/test";

export class Activity {
  constructor(moodle, { id, moduleId, name, courseUrl }) {
    Object.assign(this, { moodle, id, moduleId, name, courseUrl });
  }

  /** The mark in the gradebook, or null. */
  grade({ username }) {
    const [row] = this.moodle.database.rows(`select finalgrade from mdl_grade_grades grade
      join mdl_grade_items item on item.id = grade.itemid
      join mdl_user person on person.id = grade.userid
      where itemmodule = 'scorm' and iteminstance = ${this.id} and username = '${username}'`);
    return row?.finalgrade ?? null;
  }

  /** Each SCORM element of an attempt, with its value. Moodle stores "interactions.0" as "interactions_0". */
  tracks({ username }, attempt = 1) {
    const rows = this.moodle.database.rows(`select element, value from mdl_scorm_scoes_value track
      join mdl_scorm_element element on element.id = track.elementid
      join mdl_scorm_attempt attempt on attempt.id = track.attemptid
      join mdl_user person on person.id = attempt.userid
      where scormid = ${this.id} and username = '${username}' and attempt.attempt = ${attempt}
      and element like 'cmi.%'`);
    return Object.fromEntries(
      rows.map(({ element, value }) => [element.replace(/_(\d+)\./g, ".$1."), value]),
    );
  }

  /** The tracks without the time spent, which any visit adds to. */
  work(person, attempt) {
    const { "cmi.core.total_time": _, ...work } = this.tracks(person, attempt);
    return work;
  }

  interactions(person, attempt) {
    const interactions = [];
    for (const [element, value] of Object.entries(this.tracks(person, attempt))) {
      const [, index, field] = /^cmi\.interactions\.(\d+)\.(.*)/.exec(element) ?? [];
      if (field) interactions[index] = { ...interactions[index], [field]: value };
    }
    return interactions;
  }

  /** Waits until the gradebook has this mark, the attempt has this status, and nothing more is on its way. */
  async expectGrade(person, grade, status, attempt) {
    const read = () => [this.grade(person), this.tracks(person, attempt)["cmi.core.lesson_status"]];
    await expect.poll(read, "the gradebook and the status").toEqual([grade, status]);
    await this.moodle.settle();
    expect(read(), "the gradebook and the status, once all is quiet").toEqual([grade, status]);
  }

  /** Like `expectGrade`, and each value in a set's record is the true one, with no stand-in left. */
  async expectExactly(person, grade, status, interactions) {
    await this.expectGrade(person, grade, status);
    await expect.poll(() => this.interactions(person), "the report's answers").toEqual(interactions);
    expect(this.tracks(person)).toMatchObject({
      "cmi.core.exit": "suspend",
      "cmi.core.score.min": "0",
      "cmi.core.score.max": "100",
      "cmi.core.score.raw": `${grade}`,
      "cmi.suspend_data": expect.stringMatching(/^\S(.*\S)?$/),
    });
  }
}
