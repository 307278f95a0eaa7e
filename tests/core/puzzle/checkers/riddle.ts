import { unless } from "./reading.js";

export const CASES = {
  "no input": {},
  built: { answers: ["comb"], qualities: ["has teeth", "runs through hair", "made of bone", "cannot bite"] },
  "own, in Cyrillic": { riddle: "Сто одёжек,\nи все без застёжек.", answers: ["капуста", "кочан"] },
};

export function faultsOf({ lines, answers, hints }, options) {
  const told = [...lines, ...hints]
    .join(" ")
    .toLowerCase()
    .split(/[^\p{L}]+/u);
  const keeps = (quality) => told.includes(quality.split(" ").at(-1));
  return unless({
    "it is too short": lines.length >= 2,
    "it has no close": !options.qualities || /what (am I|I am|I may be)|my name/i.test(lines.at(-1)),
    "it has no hints": hints.length >= 2,
    "it names its answer": answers.every((answer) => !told.includes(answer) && !told.includes(`${answer}s`)),
    "an answer is lost": !options.answers || answers.join() === options.answers.join(),
    "a quality is lost": !options.qualities || options.qualities.every(keeps),
    "the text differs": !options.riddle || lines.join("\n") === options.riddle,
  });
}
