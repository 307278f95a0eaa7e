// Make-believe character sheets, doors and scenery, kept in step with trials by the real reconciler.
import { IRREVERSIBLE } from "../../src/core/trial/effects.js";
import { jobsIn, markStale, recordResults } from "../../src/core/trial/jobs.js";
import { damageOf } from "../../src/core/trial/ledger.js";
import { overtaken } from "../../src/core/trial/overlaps.js";
import { storeTrial } from "../../src/core/trial/storage.js";
import { UUID } from "./play.js";

const DOOR_STATES = ["close", "open", "lock"];
const [CLOSED, OPEN, LOCKED] = DOOR_STATES.keys();
export const SCENERY = ["tile", "light", "ambientSound"];

export class World {
  sheets = {};
  doors = {};
  /** Whether each tile, light and ambient sound is hidden. */
  hidden = {};
  /** The effects that are about nobody in particular, each time that one was applied. */
  happened = [];
  #clock = 0;

  constructor({ hitPoints = 1000, temporary = 0 } = {}) {
    this.fresh = { hitPoints, temporary, xp: 0, exhaustion: 0, elevation: 0 };
  }

  sheet(actor) {
    return (this.sheets[actor] ??= { ...this.fresh, conditions: {} });
  }

  damageTo(actor) {
    const { hitPoints, temporary } = this.sheet(actor);
    return this.fresh.hitPoints + this.fresh.temporary - hitPoints - temporary;
  }

  door(uuid) {
    return DOOR_STATES[this.doors[uuid] ?? CLOSED];
  }

  /** Runs every job that these trials have, as the GM's client would. */
  follow(...plays) {
    const trials = plays.map((play) => play.trial);
    const stale = overtaken(
      trials.flatMap(({ ledger }) => ledger.effects),
      {
        hasCondition: (actor, name) => name in this.sheet(actor).conditions,
        number: (actor, path) => ({
          value: this.sheet(actor)[path],
          max: path === "hitPoints" ? this.fresh.hitPoints : Infinity,
        }),
      },
    );
    const idsIn = ({ effects }) => effects.filter((entry) => stale.has(entry)).map(({ id }) => id);
    const ledgers = new Map(
      trials.map(({ ledger }, index) => [`${index}`, markStale(ledger, idsIn(ledger))]),
    );
    const results = jobsIn(ledgers).map((job) => [job, { changes: this.#run(job), at: ++this.#clock }]);
    for (const [index, ledger] of ledgers) {
      const own = results.filter(([job]) => job.trial === index);
      const recorded = { ...recordResults(ledger, own), cards: {} };
      plays[index].text = storeTrial({ ...trials[index], ledger: recorded }, UUID);
    }
    return this;
  }

  #run({ entry, undoes }) {
    const { effect, actors } = entry;
    const changes = undoes ?? (effect.kind === "revert" && effect.changes);
    if (changes) return this.#undo(actors[0], changes);
    const amount = damageOf(entry).reduce((sum, part) => sum + part.amount, 0);
    return entry.damage ? this.hurt(actors[0], amount) : this.apply(effect, actors[0]);
  }

  #undo(actor, changes) {
    for (const { path, by, condition, document, field, was } of changes) {
      if (path) this.#add(actor, path, -by);
      if (condition) this.setCondition(actor, condition, was);
      if (document) this[field === "ds" ? "doors" : field][document] = was;
    }
    return [];
  }

  #add(actor, path, by) {
    const sheet = this.sheet(actor);
    sheet[path] = Math.min(sheet[path] + by, path === "hitPoints" ? this.fresh.hitPoints : Infinity);
    return by === 0 ? [] : [{ path, by }];
  }

  hurt(actor, amount) {
    const { temporary, hitPoints } = this.sheet(actor);
    const soaked = Math.min(temporary, amount);
    const lost = Math.min(hitPoints, amount - soaked);
    return [...this.#add(actor, "temporary", -soaked), ...this.#add(actor, "hitPoints", -lost)];
  }

  setCondition(actor, condition, value) {
    const sheet = this.sheet(actor);
    const was = sheet.conditions[condition] ?? 0;
    const all = Object.entries({ ...sheet.conditions, [condition]: value });
    sheet.conditions = Object.fromEntries(all.filter(([, level]) => level > 0));
    return [{ condition, was }];
  }

  #switch(document, action) {
    const was = this.hidden[document] ?? false;
    this.hidden[document] = action === "toggle" ? !was : ["hide", "off"].includes(action);
    return this.hidden[document] === was ? [] : { document, field: "hidden", was };
  }

  apply(effect, actor) {
    const { kind, condition, value } = effect;
    if (kind === "xp") return this.#add(actor, "xp", effect.amount);
    if (kind === "exhaustion") return this.#add(actor, "exhaustion", effect.count);
    if (effect.way === "up") return this.#add(actor, "elevation", effect.feet);
    if (kind === "condition")
      return this.sheet(actor).conditions[condition] >= value
        ? []
        : this.setCondition(actor, condition, value);
    this.happened.push(effect);
    if (SCENERY.includes(kind))
      return effect.targets.flatMap(({ uuid }) => this.#switch(uuid, effect.action));
    if (kind !== "door") return [IRREVERSIBLE];
    const doors = effect.targets.length > 0 ? effect.targets.map(({ uuid }) => uuid) : ["nearest"];
    return doors.flatMap((document) => {
      const was = this.doors[document] ?? CLOSED;
      const isLocked = was === LOCKED;
      const states = {
        open: OPEN,
        lock: LOCKED,
        close: isLocked ? was : CLOSED,
        unlock: isLocked ? CLOSED : was,
      };
      this.doors[document] = states[effect.action];
      return this.doors[document] === was ? [] : { document, field: "ds", was };
    });
  }
}
