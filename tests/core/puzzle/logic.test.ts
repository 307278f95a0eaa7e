import { describe, expect, test } from "vitest";
import { notationOf } from "../../../src/core/puzzle/kinds/logic/notation.js";
import { RELATIONS, SCALES } from "../../../src/core/puzzle/kinds/logic/order.js";
import { factsOf, meaningOf } from "../../../src/core/puzzle/kinds/logic/puzzle.js";
import { readCategories } from "../../../src/core/puzzle/kinds/logic/read-categories.js";
import { readingsOf } from "../../../src/core/puzzle/kinds/logic/read-clues.js";
import { countSolutions } from "../../../src/core/puzzle/kinds/logic/solve.js";
import { writePuzzle } from "../../../src/core/puzzle/play/file.js";
import { optionsOf, recipeFor } from "../../../src/core/puzzle/play/recipe.js";
import { isUnplayed } from "../../../src/core/puzzle/play/take-back.js";
import { playerView } from "../../../src/core/puzzle/play/view.js";
import { GM } from "../play.js";
import { countOf } from "./checkers/logic.js";
import { make, prepared, refusalOf, started } from "./harness.js";

const TYPED = `Heirs: Ada, Bram, Cora
Arms: axe, bow, sword
Ages: 40, 20, 30
Seats (right to left): window, keg, door`;
const CATEGORIES = readCategories(TYPED);

describe("the GM's own clues", () => {
  const read = (line) => readingsOf(line, CATEGORIES)[0];

  test.each([
    ["Bram wouldn't be caught dead with a bow.", "Bram ≠ bow"],
    ["The one with the axe sits by the door.", "axe = door"],
    ["Nobody at the window would touch an axe.", "window ≠ axe"],
    ["The innkeeper swears that Cora was at the keg all night.", "Cora = keg"],
    ["Ada and the axe wielder are different people.", "Ada ≠ axe"],
    ["Ada has the axe and the one at the door has the bow.", "Ada = axe; door = bow"],
    [
      "Of Ada and Bram, one has the sword and the other is 20.",
      "sword = Ada or Bram; 20 = Ada or Bram; sword ≠ 20",
    ],
    ["The axe and the keg do not go together.", "axe ≠ keg"],
    ["The eldest sits on the far left.", "40 = door"],
    ["Ada is not at either end of the table.", "Ada ≠ door or window"],
    ["The owner of the bow is younger than whoever has the axe.", "bow is younger than axe"],
    ["Ada is ten years older than Bram.", "Ada is one step older than Bram"],
    ["Ada is older than Bram but younger than Cora.", "Ada is older than Bram; Ada is younger than Cora"],
    ["Ada sits to the left of the axe.", "Ada is somewhere to the left of axe"],
    ["Cora is seated immediately to the right of Bram.", "Cora is directly to the right of Bram"],
    ["Ada and Bram did not sit next to each other.", "Ada is not next to Bram"],
    ["Ada sits next to Bram and Cora has the bow.", "Ada is next to Bram; Cora = bow"],
    ["Steel; only steel, says she. [Ada = sword; Ada ≠ door]", "Ada = sword; Ada ≠ door"],
  ])("%s", (line, meaning) => expect(meaningOf(CATEGORIES, read(line))).toBe(meaning));

  test.each([
    "Ada never leaves the door.",
    "Ada would never part with the sword.",
    "Whoever hates the axe is at the door.",
    "Ada's brother does not have the axe.",
    "Ada has the axe's twin.",
    "Ada left the keg.",
    "Ada used to own the axe.",
    "The liar says that Ada has the axe.",
    "Ada killed the one with the axe.",
    "Ada is far from the axe.",
    "Ada is not left of Bram.",
    "Ada sits on Bram's left.",
    "Ada sits two seats left of Bram.",
    "Ada is five years older than Bram.",
    "Ada sits next to Bram or Cora.",
    "Ada sits between Bram and Cora.",
    "Ada is taller than Bram.",
  ])("is refused, and not misread: %s", (line) =>
    expect(read(line)).toMatchObject({ facts: [], cause: expect.any(String) }),
  );

  test("every comparison that the menus offer is read back as itself", () => {
    for (const scale of SCALES) {
      const categories = [CATEGORIES[0], CATEGORIES[1], { ...CATEGORIES[3], scale }];
      for (const relation of RELATIONS) {
        const facts = [{ thing: [0, 1], relation, other: [1, 2], along: 2 }];
        expect(
          readingsOf(notationOf(categories, facts), categories)[0].facts,
          `${scale} ${relation}`,
        ).toEqual(facts);
      }
    }
  });

  test("the solver counts as the checker does, with two orders at once", () => {
    const lines = [
      "Ada is older than the axe",
      "The bow is not next to Cora",
      "The oldest is left of Bram",
      "Cora is next to the sword",
    ];
    const clues = readingsOf(lines, CATEGORIES);
    for (let count = 1; count <= lines.length; count++) {
      const some = clues.slice(0, count);
      expect(countSolutions(CATEGORIES, factsOf(some))).toBe(countOf(CATEGORIES, some));
    }
  });
});

describe("one question", () => {
  const clues = "She scorns a blade. [Ada ≠ sword]\nBram is older than whoever has the sword";
  const own = { categories: TYPED, clues, oneQuestion: true, question: "Who has the sword?" };

  test("her clues need only answer it, and a wrong answer costs once", async () => {
    const made = await make("logic", own);
    expect(made.puzzle.clues[0].text).toBe("She scorns a blade.");
    expect(made.kind.validate(made.puzzle)).toEqual([]);
    const say = (text) => ({ type: "play", moves: [{ type: "answer", text }] });
    const play = started(made, { attempts: 3 }).do(GM, say("Ada"));
    expect(play.try(GM, say("Ada"))).toBe("alreadyTried");
    expect(playerView(play.trial)).toMatchObject({ attemptsLeft: 2, isHandedIn: false, ending: null });
    expect(play.do(GM, say("Cora")).trial.state.ending).toBe("victory");

    const again = await make("logic", optionsOf(recipeFor(made.puzzle)));
    expect(again.puzzle.question).toEqual(made.puzzle.question);
    expect(factsOf(again.puzzle.clues)).toEqual(factsOf(made.puzzle.clues));
  });

  test.each([
    ["Who has the axe?", "solutions"],
    ["Who lacks the sword?", "not plain what the question asks"],
    ["Who sits left of the sword?", "not plain what the question asks"],
    ["Who did it?", "must name exactly one thing"],
  ])("%s is refused", async (question, cause) =>
    expect(await refusalOf("logic", { ...own, question })).toContain(cause),
  );
});

test("a clue that is found before the start is there at the start, and can be taken back", async () => {
  const made = await make("logic", { withholdClues: true });
  const play = prepared(made).do(GM, { type: "findClue", clue: 1 }).do(GM, { type: "findClue" });
  const out = () => playerView(play.trial).board.clues.flatMap((text, index) => (text ? [index] : []));
  const takeBack = (index) =>
    play.do(GM, { type: "takeBack", command: play.trial.definition.found[index].command });
  expect(play.trial.state).toBeNull();
  expect(writePuzzle(play.trial.definition)).not.toHaveProperty("found");

  play.do(GM, { type: "start" }).do(GM, { type: "findClue", clue: 1 });
  expect([out(), isUnplayed(play.trial)]).toEqual([[0, 1], true]);
  takeBack(0);
  expect(out()).toEqual([0, 1]);
  takeBack(1);
  expect(out()).toEqual([0]);
  expect(play.try(GM, { type: "findClue", clue: 99 })).toBe("alreadySettled");
  play.do(GM, { type: "reset" }).do(GM, { type: "start" });
  expect(out()).toEqual([]);
});
