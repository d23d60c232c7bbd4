// The set that most cases give out.

export const QUESTIONS = [
  { y: 0, z: 12, value: 12 },
  { y: 1, z: 2, value: 1 },
  { y: 3, z: 8, value: 6 },
  { y: 4, z: 9, value: 7 },
];
export const WRONG_ANSWER = 5;
export const FOUR_QUESTIONS = `#mode=practice&exercise=value&questions=${QUESTIONS.map(({ y, z }) => `(${y},${z})`)}`;

/** What the course's report should hold, given how each question went at first: "right", "wrong" or "skipped". */
export function reportOf(...outcomes) {
  return outcomes.map((outcome, index) => {
    const { y, z, value } = QUESTIONS[index];
    const [result, response] = {
      right: ["correct", value],
      wrong: ["wrong", WRONG_ANSWER],
      skipped: ["neutral", "skipped"],
    }[outcome];
    return {
      id: `q${index + 1}-y${y}-z${z}`,
      type: "fill-in",
      "correct_responses.0.pattern": `${value}`,
      student_response: `${response}`,
      result,
    };
  });
}

export const ALL_RIGHT = reportOf("right", "right", "right", "right");
export const SECOND_WRONG = reportOf("right", "wrong", "right", "right");
