import { RIDDLES } from "../../../../src/core/puzzle/kinds/riddle/collection.js";

/** Every answer to the riddle that an inscription opens with. None if it opens with no riddle. */
export function answersTo(verse) {
  const riddle = RIDDLES.find(({ lines }) => lines[0] === verse[0]);
  return riddle?.answers.map((answer) => answer.toUpperCase()) ?? [];
}
