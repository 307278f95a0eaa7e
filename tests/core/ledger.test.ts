import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { challengeEngine } from "../../src/core/challenge/engine.js";
import { hazardEngine } from "../../src/core/hazard/engine.js";
import * as ledgers from "../../src/core/trial/ledger.js";
import { openTrial } from "../../src/core/trial/storage.js";
import { GM, Play, UUID } from "./play.js";

const XP = {
  kind: "outcome",
  card: "summary",
  actors: ["ana"],
  name: "Ana",
  outcome: { kind: "xp", amount: 5 },
};
const CHANGES = [{ path: "system.xp", by: 5 }];
const pending = ledgers.addEffects(ledgers.EMPTY_LEDGER, [XP]);

describe("commands", () => {
  it("are applied once, however often they arrive", () => {
    const play = new Play(challengeEngine, { participants: ["ana"] }).do(GM, { type: "start" });
    for (let copy = 0; copy < 3; copy++)
      expect(play.try(GM, { type: "add", entry: { kind: "ruling", result: "success" } }, "same")).toBe("ok");
    expect(play.trial.state.log).toHaveLength(1);
  });

  it("that are junk are refused, and never throw", () => {
    const types = fc.constantFrom(
      "check",
      "save",
      "spring",
      "add",
      "undo",
      "reveal",
      "undoEffect",
      "__proto__",
    );
    const junk = fc.oneof(
      fc.jsonValue(),
      fc.record({ type: types, actor: fc.jsonValue(), roll: fc.jsonValue() }),
    );
    const property = fc.property(fc.constantFrom(challengeEngine, hazardEngine), junk, (engine, command) => {
      expect(new Play(engine, {}).try(GM, command)).toBe("malformed");
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });
});

describe("an effect", () => {
  it("is undone once, by its own changes, and can then be applied again", () => {
    const done = ledgers.finishEffect(pending, 1, CHANGES);
    const { ledger } = ledgers.overrideEffect(done, { type: "undoEffect", effect: 1 });
    expect(ledger.effects.at(-1)).toMatchObject({
      status: "pending",
      effect: { kind: "undo", changes: CHANGES },
    });
    expect(ledgers.overrideEffect(ledger, { type: "undoEffect", effect: 1 }).reason).toBe("alreadySettled");
    expect(ledgers.overrideEffect(ledger, { type: "applyEffect", effect: 1 }).ledger.effects[0].status).toBe(
      "pending",
    );
  });

  it("that is done cannot be applied a second time", () => {
    const done = ledgers.finishEffect(pending, 1, CHANGES);
    expect(ledgers.overrideEffect(done, { type: "applyEffect", effect: 1 }).reason).toBe("alreadySettled");
  });

  it("that is held outlasts any number of later ones", () => {
    let ledger = ledgers.holdEffect(pending, 1, null);
    for (let time = 0; time < 80; time++) {
      ledger = ledgers.finishEffect(ledgers.addEffects(ledger, [XP]), ledger.nextEffectId, CHANGES);
    }
    expect(ledger.effects[0]).toMatchObject({ id: 1, status: "held" });
    expect(ledger.effects.filter(({ status }) => status === "done").length).toBeLessThan(55);
  });
});

describe("a held cost", () => {
  const lent = ledgers.addEffects(ledgers.EMPTY_LEDGER, [{ ...XP, lent: true }]);
  const undos = ({ effects }) => effects.filter(({ effect }) => effect.kind === "undo");

  it("is given back once, however much has happened since", () => {
    let ledger = ledgers.finishEffect(lent, 1, CHANGES);
    for (let time = 0; time < 80; time++) {
      ledger = ledgers.finishEffect(ledgers.addEffects(ledger, [XP]), ledger.nextEffectId, CHANGES);
    }
    expect(undos(ledgers.giveBack(ledgers.giveBack(ledger)))).toMatchObject([
      { effect: { changes: CHANGES } },
    ]);
  });

  it("that was never taken is dropped", () => {
    const ledger = ledgers.giveBack(ledgers.holdEffect(lent, 1, "no such field"));
    expect([ledger.effects[0].status, undos(ledger)]).toEqual(["skipped", []]);
  });
});

describe("stored text", () => {
  it.each([
    [{ definition: "{oops", state: "" }, false, "definition"],
    [{ definition: '{"levl":3}', state: "" }, false, "definition.levl"],
    [{ definition: '{"formatVersion":99,"novel":1}', state: "" }, true, "definition.formatVersion"],
    [{ definition: "", state: '{"formatVersion":99}' }, true, "state.formatVersion"],
  ])("%j is unreadable", (text, newer, path) => {
    const opened = openTrial(hazardEngine, text, UUID);
    expect(opened).toMatchObject({ ok: false, newer });
    expect(opened.problems[0].path).toBe(path);
  });
});
