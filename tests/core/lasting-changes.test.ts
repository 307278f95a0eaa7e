import { describe, expect, it } from "vitest";
import * as ledgers from "../../src/core/trial/ledger.js";

const outcome = { kind: "condition", condition: "unconscious", value: 1 };
const SLEEP = {
  kind: "outcome",
  card: "c",
  actors: ["ana"],
  name: "Ana",
  occasion: "gas",
  lent: true,
  outcome,
};
const ASLEEP = { condition: "unconscious", was: 0 };
const PRONE = { condition: "prone", was: 0, lasting: true };
const done = ledgers.finishEffect(ledgers.addEffects(ledgers.EMPTY_LEDGER, [SLEEP]), 1, [ASLEEP, PRONE]);
const undone = ({ effects }) => effects.find(({ effect }) => effect.kind === "undo").effect.changes;
const retraction = { kind: "retract", card: "c", occasion: "gas" };

describe("what a condition brought about", () => {
  it("goes with it when it is undone or corrected", () => {
    expect(undone(ledgers.overrideEffect(done, { type: "undoEffect", effect: 1 }).ledger)).toEqual([
      ASLEEP,
      PRONE,
    ]);
    expect(undone(ledgers.keepBooks(done, retraction))).toEqual([ASLEEP, PRONE]);
  });

  it("stays when it wears off, or its trial ends", () => {
    expect(undone(ledgers.keepBooks(done, { ...retraction, woreOff: true }))).toEqual([ASLEEP]);
    expect(undone(ledgers.giveBack(done))).toEqual([ASLEEP]);
  });
});
