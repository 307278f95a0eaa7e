// Plays commands through the real command path, storage included.
import { expect } from "vitest";
import { applyCommand } from "../../src/core/trial/apply.js";
import { openTrial, storeTrial } from "../../src/core/trial/storage.js";

export const GM = "gm";
export const UUID = "Trial.original";

const CHARACTERS = {
  ana: { name: "Ana", inParty: true },
  bo: { name: "Bo", inParty: true },
  cy: { name: "Cy", inParty: true, defences: { fortitude: 14, reflex: 16, will: null } },
  rat: { name: "Rat", inParty: false },
};

/** A player is named after the one character that they own. */
export class Play {
  commands = 0;

  constructor(engine, definition, { ruleSet = "5e", rollDie = (faces) => faces } = {}) {
    Object.assign(this, { engine, rollDie, rules: { ruleSet, raiseDcs: false } });
    this.text = { definition: JSON.stringify(definition), state: "" };
  }

  get trial() {
    const opened = openTrial(this.engine, this.text, UUID);
    expect(opened).toMatchObject({ ok: true });
    return opened.value;
  }

  /** The effects on characters that have been asked for so far. */
  get effects() {
    return this.trial.ledger.effects.map(({ effect }) => effect).filter(({ kind }) => kind !== "card");
  }

  /** "ok", or the reason that it was refused. */
  try(sender, command, commandId = `c${++this.commands}`) {
    const result = applyCommand(this.engine, this.trial, command, {
      commandId,
      senderIsGm: sender === GM,
      rules: this.rules,
      rollDie: this.rollDie,
      character: (uuid) =>
        Object.hasOwn(CHARACTERS, uuid) ? { ...CHARACTERS[uuid], ownedBySender: sender === uuid } : undefined,
    });
    if (result.ok) this.text = storeTrial(result.trial, UUID);
    return result.ok ? "ok" : result.reason;
  }

  do(sender, command) {
    expect(this.try(sender, command)).toBe("ok");
    return this;
  }
}
