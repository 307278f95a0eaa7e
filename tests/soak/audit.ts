// Says what really happened, from what the server stored and what the world felt. A command was applied if the write
// that first held it is an ancestor of the trial as it ends, and the rules alone must make that trial of those commands.
import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { applyCommand } from "../../src/core/trial/apply.js";
import { isDamage } from "../../src/core/trial/effects.js";
import { jobsIn } from "../../src/core/trial/jobs.js";
import { hasWork } from "../../src/core/trial/ledger.js";
import { openTrial } from "../../src/core/trial/opening.js";
import { SETTING_KINDS } from "../../src/core/trial/outcomes.js";
import { textOf } from "../../src/foundry/trial/stored-text.js";

export const LATE_NOTICE = "TRIALS.Action.countedLate";
export const RELOAD_NOTICE = "TRIALS.Action.cutShort";

const keyOf = (uuid, state) => uuid + createHash("md5").update(state).digest("hex");
const isAlike = (one, other) => isDeepStrictEqual(...[one, other].map((x) => JSON.parse(JSON.stringify(x))));

export class Audit {
  /** Each has an id, a trial, a command, a seat and a tab; and `told`, once its sender has been. */
  sendings = [];
  violations = [];
  lateWrites = 0;
  effects = { run: 0, putToGm: 0 };
  /** Every state that was ever stored, with the one that it was made from. */
  #versions = new Map();
  /** The ids of the jobs in writes that landed within their term. */
  #listed = new Set();
  #runs = new Set();

  constructor(server) {
    this.server = server;
    this.first = new Map([...server.documents].map(([uuid, stored]) => [uuid, { ...stored }]));
    server.onStore = (write) => {
      if (write.isLate) this.lateWrites++;
      if (!write.state) return;
      const key = keyOf(write.uuid, write.state);
      if (!this.#versions.has(key)) this.#versions.set(key, this.#versionOf(write));
      if (write.isLate) return;
      const { heardBy, ledger } = this.#versions.get(key);
      write.heardBy = heardBy;
      for (const { id } of jobsIn(new Map([[write.uuid, ledger]]))) this.#listed.add(id);
    };
  }

  #versionOf({ uuid, state, over, judged }) {
    const parent = this.#versions.get(keyOf(uuid, over));
    const { ledger } = JSON.parse(state);
    // Of two users who sent one id, the first may have been refused.
    const applies = judged.filter(
      ({ id }, index) =>
        ledger.commandIds.includes(id) && judged.findLastIndex((other) => other.id === id) === index,
    );
    return { parent, applies, ledger, heardBy: new Set() };
  }

  onError(error) {
    this.violations.push(`A tab reported ${error.stack ?? error}`);
  }

  noteEffect({ id, entry: { effect, isInterrupted }, undoes }, isDeposed) {
    if (!this.#listed.has(id)) this.violations.push(`${id} ran before any term had confirmed it`);
    // A tab that has yet to hear that it was replaced writes the same number that its successor did.
    const setsNumber = undoes || isDamage(effect) || effect.kind === "xp";
    // These set a state, so a tab that takes over sets it again.
    const setsState = ["condition", ...SETTING_KINDS].includes(effect.kind) && !undoes;
    const isToggle = effect.action === "toggle";
    const isHarmless = setsNumber ? isDeposed : setsState && !isToggle && (isInterrupted || isDeposed);
    const how = JSON.stringify({ isUndo: undoes !== null, isInterrupted, isDeposed });
    if (this.#runs.has(id) && !isHarmless) this.violations.push(`${id} (${effect.kind}) ran twice: ${how}`);
    this.#runs.add(id);
    this.effects.run++;
  }

  /** Once all is quiet. It marks each sending as applied or not, and gives what was wrong. */
  finish() {
    const byId = new Map(this.sendings.map((sending) => [sending.id, sending]));
    const applied = new Map();
    for (const [uuid, stored] of this.server.documents) {
      const history = [];
      for (let at = this.#versions.get(keyOf(uuid, textOf(stored).state)); at; at = at.parent)
        history.push(at);
      history.reverse();
      for (const [index, { applies }] of history.entries()) {
        for (const { id } of applies) {
          if (applied.has(id)) this.violations.push(`${id} was applied twice`);
          applied.set(id, (tab) => history.slice(index).some(({ heardBy }) => heardBy.has(tab)));
        }
      }
      this.#replay(uuid, history, byId);
      this.#checkEffects(uuid, history);
      this.#checkTabs(uuid);
    }
    for (const sending of this.sendings) {
      const isKnownTo = applied.get(sending.id);
      Object.assign(sending, { isApplied: isKnownTo !== undefined, wasHeardOf: isKnownTo?.(sending.tab) });
      this.#checkVerdict(sending);
    }
    this.#checkNotices();
    return this.violations;
  }

  #open(uuid, stored = this.server.documents.get(uuid)) {
    return openTrial(stored.game.engine, textOf(stored), uuid).value;
  }

  /** The rules alone, given those commands one after another, must come to the same end and list the same effects. */
  #replay(uuid, history, byId) {
    const { engine } = this.first.get(uuid).game;
    let trial = this.#open(uuid, this.first.get(uuid));
    for (const version of history) {
      for (const { id, known, dice, ledger } of version.applies) {
        const context = { ...known, rollDie: () => dice.shift() };
        const step = applyCommand(engine, { ...trial, ledger }, byId.get(id).command, context);
        if (!step.ok) return void this.violations.push(`${id} was applied, but is ${step.reason}`);
        trial = step.trial;
      }
      if (trial.ledger.nextEffectId !== version.ledger.nextEffectId)
        return void this.violations.push(`${uuid} lists other effects than its commands do`);
    }
    const { definition, state } = this.#open(uuid);
    if (!isAlike([definition, state], [trial.definition, trial.state]))
      this.violations.push(`${uuid} is not what its commands make of it`);
  }

  #checkEffects(uuid, history) {
    for (const { ledger, parent } of history) {
      for (const { id, command, done, runs, failure } of ledger.effects) {
        const earlier = parent?.ledger.effects.find((entry) => entry.id === id);
        if (failure && !earlier?.failure) this.effects.putToGm++;
        const isRecorded = done?.changes?.length > 0 && done.at !== earlier?.done?.at;
        if (isRecorded && !this.#runs.has(`${uuid}.${command}.${id}.${runs - 1}`))
          this.violations.push(`Effect ${id} of ${uuid} is recorded as done, but did not run`);
      }
    }
    if (hasWork(this.#open(uuid).ledger)) this.violations.push(`${uuid} was left with work to do`);
  }

  #checkTabs(uuid) {
    const stored = this.#open(uuid);
    for (const tab of this.server.tabs)
      if (!isAlike(tab.trial(uuid), stored)) this.violations.push(`${tab.user.id} has another ${uuid}`);
  }

  #checkVerdict({ id, told, isApplied, tab }) {
    if (!told && tab.isOpen) this.violations.push(`${id} was never answered`);
    if (told === "ok" && !isApplied) this.violations.push(`${id} was accepted, and then lost`);
    // Where two tabs sent it, one may be refused and the other not.
    const isRefusedToAll = () => this.sendings.every((one) => one.id !== id || isRefusal(one.told));
    if (isRefusal(told) && isApplied && isRefusedToAll())
      this.violations.push(`${id} was refused as ${told}, and yet applied`);
  }

  /** Notices name no command, so they are counted. */
  #checkNotices() {
    for (const seat of new Set(this.sendings.map(({ seat }) => seat))) {
      const count = (isCounted) => this.sendings.filter((one) => one.seat === seat && isCounted(one)).length;
      const shown = (key) => seat.notices.filter((notice) => notice === key).length;
      const late = count(({ told, wasHeardOf }) => told === "noAnswer" && wasHeardOf);
      const unsure = count(({ told, isApplied }) => !told && isApplied);
      const lost = count(({ told, isApplied }) => !told && !isApplied);
      if (shown(LATE_NOTICE) < late || shown(LATE_NOTICE) > late + unsure)
        this.violations.push(
          `${seat.user.id} was told of ${shown(LATE_NOTICE)} that counted late, of ${late}`,
        );
      if (shown(RELOAD_NOTICE) < lost || shown(RELOAD_NOTICE) > lost + unsure)
        this.violations.push(
          `${seat.user.id} was told of ${shown(RELOAD_NOTICE)} lost to a reload, of ${lost}`,
        );
    }
  }
}

/** With no answer the user is told to check, and is not told that it failed. */
export function isRefusal(told) {
  return told !== undefined && told !== "ok" && told !== "noAnswer";
}
