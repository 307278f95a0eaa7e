// 12,500 damaged definitions, stored states and commands, from games in progress under each feature's rules.
import { isDeepStrictEqual } from "node:util";
import { expect, it } from "vitest";
import { pick, seededDice, shuffled } from "../../src/core/random.js";
import { RULE_SET_IDS } from "../../src/core/rulesets/index.js";
import { applyCommand } from "../../src/core/trial/apply.js";
import { jobsIn, recordResults } from "../../src/core/trial/jobs.js";
import { openTrial } from "../../src/core/trial/opening.js";
import { overridesFor } from "../../src/core/trial/overrides.js";
import { REFUSALS } from "../../src/core/trial/refusals.js";
import { storeTrial } from "../../src/core/trial/storage.js";
import { contextOf, PARTY } from "./games/common.js";
import { GAMES, SMALL_GAMES } from "./games/index.js";
import { frozen, mutated, mutatedText, oddText } from "./mutate.js";

const SEED = process.env.SEED ?? "1";
const MUTATIONS_EACH = Number(process.env.MUTATIONS ?? 2000);
const mutationsOf = (game) => MUTATIONS_EACH / (SMALL_GAMES.includes(game) ? 4 : 1);
const GAME_LENGTH = 40;
/** How many sound commands are played on whatever damage was let in. */
const FOLLOW_UPS = 3;
const UUID = "Trial.mutant";

class Mutator {
  faults = new Set();
  counts = { refused: 0, accepted: 0 };
  #commands = 0;

  constructor(game) {
    Object.assign(this, { game, die: seededDice(`${SEED} ${game.kind}`) });
  }

  run() {
    const { game, die } = this;
    let trial;
    for (let count = 0; count < mutationsOf(game); count++) {
      if (count % GAME_LENGTH === 0) {
        this.rules = { ruleSet: pick(RULE_SET_IDS, die), raiseDcs: false };
        trial = this.#open({ definition: JSON.stringify(pick(game.definitions, die)), state: "" });
      }
      const target = pick(["definition", "state", "command", "command"], die);
      try {
        const damaged = target === "command" ? this.#damageCommand(trial) : this.#damageText(trial, target);
        this.counts[damaged ? "accepted" : "refused"]++;
        if (damaged) this.#playOn(damaged);
      } catch (error) {
        this.faults.add(`${target}: ${error.stack.split("\n").slice(0, 3).join("")}`);
      }
      trial = withEffectsDone(this.#playOne(trial));
    }
    return this;
  }

  /** Null if it is refused, which must be for a cause that can be shown. */
  #open(text) {
    const opened = openTrial(this.game.engine, text, UUID);
    if (!opened.ok && !opened.problems[0]?.message) throw new Error("It was refused for no cause");
    return opened.ok ? frozen(opened.value) : null;
  }

  /** The trial and the command are frozen, so any change to either throws. */
  #apply(trial, command, actor, commandId = `command${++this.#commands}`) {
    const context = contextOf({ actor, commandId, rollDie: this.die, rules: this.rules });
    const known = { ...context, ...this.game.extraContext(UUID, this.#commands * 100, this.rules) };
    const applied = applyCommand(this.game.engine, trial, frozen(command), known);
    if (!applied.ok && !(REFUSALS.includes(applied.reason) && typeof applied.subject === "string"))
      throw new Error("Its refusal cannot be sent");
    return applied.ok ? frozen(applied.trial) : null;
  }

  #choices(trial, actor) {
    const overrides = trial.ledger.effects.flatMap((entry) =>
      overridesFor(entry).map((type) => ({ type, effect: entry.id })),
    );
    return shuffled([...this.game.commands(trial, actor, this.die), ...overrides.slice(-1)], this.die);
  }

  #playOne(trial) {
    for (const command of this.#choices(trial, pick(PARTY, this.die))) {
      const next = this.#apply(trial, command);
      if (next) return next;
    }
    return trial;
  }

  #damageCommand(trial) {
    const { die } = this;
    const actor = pick(PARTY, die);
    const choices = this.#choices(trial, actor);
    const command =
      choices.find((one) => Object.keys(one).length > 1 && this.#apply(trial, one)) ?? choices[0];
    if (die(10) === 1) return this.#apply(trial, command, undefined, oddText(die));
    return this.#apply(trial, mutated(command, die), die(4) === 1 ? actor : undefined);
  }

  #damageText(trial, field) {
    const text = storeTrial(trial, UUID);
    // A definition is tried both as one that is yet to be played, and under a game in progress.
    if (field === "definition" && this.die(2) === 1) text.state = "";
    return this.#open({ ...text, [field]: mutatedText(text[field], this.die) });
  }

  #playOn(damaged) {
    let trial = damaged;
    this.game.views(trial);
    for (let step = 0; step < FOLLOW_UPS; step++) trial = this.#playOne(trial);
    this.game.views(trial);
    for (const one of [damaged, trial]) {
      const text = storeTrial(one, UUID);
      const reopened = openTrial(this.game.engine, text, UUID);
      if (!reopened.ok) throw new Error(`It does not reopen: ${JSON.stringify(reopened.problems[0])}`);
      const plain = (value) => JSON.parse(JSON.stringify(value));
      if (!isDeepStrictEqual(plain(reopened.value), plain(one)))
        throw new Error("It reopens as something else");
    }
  }
}

function withEffectsDone(trial) {
  const result = { changes: [{ path: "hp", by: -1 }], at: 1 };
  const results = jobsIn(new Map([[UUID, trial.ledger]])).map((job) => [job, result]);
  return frozen({ ...trial, ledger: { ...recordResults(trial.ledger, results), cards: {} } });
}

it.each(GAMES)("damage to a $kind is refused whole, or leaves one that can be played and stored", (game) => {
  const inherited = Object.getOwnPropertyNames(Object.prototype);
  const { faults, counts } = new Mutator(game).run();
  expect([...faults]).toEqual([]);
  expect(Object.getOwnPropertyNames(Object.prototype)).toEqual(inherited);
  expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(mutationsOf(game) / 20);
});
