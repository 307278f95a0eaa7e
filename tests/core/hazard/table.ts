// A hazard in play, with a make-believe map and character sheets.
import * as v from "valibot";
import { Walls } from "../../../src/core/geometry/walls.js";
import { hazardSchema } from "../../../src/core/hazard/definition.js";
import { hazardEngine } from "../../../src/core/hazard/engine.js";
import { inNumbers } from "../../../src/core/hazard/exact-action.js";
import { secretLuck, secretRoll } from "../../../src/core/hazard/secret-roll.js";
import { D20_RULES } from "../../../src/core/mechanics/dice-rules.js";
import { passiveDc } from "../../../src/core/mechanics/judge.js";
import { migrate } from "../../../src/core/trial/migrations.js";
import { GM, Play, UUID } from "../play.js";
import { World } from "../world.js";

export { GM };

/** Many tests write a hazard as the first release did, which also proves that such files keep their meaning. */
export const define = (definition) =>
  v.parse(hazardSchema, migrate(definition, "definition", hazardEngine.migrations));

export const firstAction = (definition, rules) => inNumbers(definition, definition.actions[0], rules);

export const CAN_BE_DELAYED = { counters: { delay: true } };

/** The face of a character's secret d20. */
export const secretDie = (hazard, renewals, actor) =>
  secretRoll({ dice: D20_RULES, value: 0 }, 15, secretLuck(hazard, renewals, actor)).natural;

const SAVES_OF_5E = {
  strength: "strength-save",
  dexterity: "reflex",
  constitution: "fortitude",
  intelligence: "intelligence-save",
  wisdom: "will",
  charisma: "charisma-save",
};

/** 13 fire on a miss, and 6 on a pass, when every die shows its highest face. */
export const FIRE = { kind: "damage", type: "fire", amount: "2d6+1" };

/**
 * Unless a test says otherwise: 5e, a party of Ana and Bo, each skill +0, AC 15, everyone 5 ft away, and every die
 * on its highest face. `dice` gives other faces by kind of die: one for all, or a list to use up.
 */
export class Table extends Play {
  time = 0;
  partyLevel = 1;
  fighting = false;
  hasMap = true;
  /** What is unusual about each character, such as their health. */
  states = {};
  /** In feet, by character. At 0 they are inside. */
  distances = {};
  /** For one that moves: where each character stands, and each wall's two ends, in feet from its middle. */
  spots = {};
  /** The scene's edges, in feet. */
  bounds = null;
  walls = [];
  unsighted = [];
  /** Those of the party who can see nothing of what happens, and those of them who cannot hear it either. */
  outOfSight = [];
  outOfEarshot = [];
  blast = [];
  /** What the effects have done so far. */
  surroundings = new World();

  constructor(
    definition = {},
    { ruleSet = "5e", dice = {}, sheets = {}, mechanic = "d20", game = undefined, ...settings } = {},
  ) {
    const rollDie = (faces) => (Array.isArray(dice[faces]) ? dice[faces].shift() : dice[faces]) ?? faces;
    super(hazardEngine, definition, { ruleSet, rollDie });
    this.worldDice = mechanic && { mechanic };
    if (game) this.rules = { ...this.rules, game };
    const usual = { noticing: "passive", approval: "automatic", reactions: true, usesXp: true, isOff: false };
    Object.assign(this, {
      sheets,
      settings: { rules: this.rules, isGameUnknown: !mechanic, ...usual, ...settings },
    });
  }

  character(uuid) {
    const character = super.character(uuid);
    return character && { ...character, ...this.states[uuid] };
  }

  creature(uuid) {
    const character = this.character(uuid);
    if (!character) return undefined;
    const { skills = {}, ranks = {}, items = [], ac = 15, dexterity = 0, ...rest } = this.sheets[uuid] ?? {};
    return {
      uuid,
      inParty: character.inParty,
      isHidden: false,
      disposition: character.inParty ? "friendly" : "hostile",
      names: [character.name],
      items: () => items,
      kinds: () => [],
      level: () => 1,
      skillStats: (skill) => {
        const talent = this.worldDice && {
          dice: this.worldDice,
          value: 0,
          ...(typeof skills[skill] === "number" ? { value: skills[skill] } : skills[skill]),
        };
        return { talent, passive: talent && passiveDc(talent), rank: ranks[skill] ?? 0 };
      },
      ac: () => ac,
      dexterity: () => dexterity,
      ...rest,
    };
  }

  context(sender, commandId) {
    const distances = { ana: 5, bo: 5, ...this.distances };
    const within = (feet) =>
      Object.keys(distances)
        .filter((uuid) => distances[uuid] <= feet)
        .sort((a, b) => distances[a] - distances[b]);
    const plain = { isLimited: false, blocksFrom: 0, levels: [] };
    const walls = new Walls(
      this.walls.map(([x, y, toX, toY]) => ({ a: { x, y }, b: { x: toX, y: toY }, ...plain })),
    );
    const party = ["ana", "bo"];
    const site = {
      uuid: UUID,
      settings: this.settings,
      time: this.time,
      party,
      partyLevel: this.partyLevel,
      creature: (uuid) => this.creature(uuid),
      saveFor: (save) => SAVES_OF_5E[save] ?? save,
      around: () => ({}),
      inside: () => within(0),
      within,
      inBlast: () => this.blast,
      spaces: () => Object.entries(this.spots).map(([actor, [x, y]]) => ({ actor, points: [{ x, y }] })),
      isClear: (from, to) => walls.isClear(from, to),
      bounds: () => this.bounds,
      sees: (uuid) => !this.unsighted.includes(uuid),
      seeing: () => party.filter((uuid) => !this.outOfSight.includes(uuid)),
      hearing: () => party.filter((uuid) => !this.outOfEarshot.includes(uuid)),
      isEveryone: (actors, of = party) => of.every((uuid) => actors.includes(uuid)),
      touches: (uuid) => distances[uuid] === 0,
      retreat: (uuid) => [{ token: uuid, x: 0, y: 0, elevation: 0 }],
      areAdjacent: (one, other) => Math.abs(distances[one] - distances[other]) <= 5,
      hasMap: this.hasMap,
      hasCombat: () => this.fighting,
      isFighting: () => this.fighting,
    };
    return { ...super.context(sender, commandId), site };
  }

  get state() {
    return this.trial.state;
  }

  get strike() {
    return this.state.strikes.at(-1);
  }

  /** Whom each strike so far has been at. */
  get struck() {
    return this.state.strikes.map(({ victims }) => victims.map(({ actor }) => actor));
  }

  get notes() {
    return this.state.reports.flatMap(({ notes }) => notes.map(({ kind }) => kind));
  }

  place(distances) {
    Object.assign(this.distances, distances);
    return this;
  }

  tryEntering(actor, ...others) {
    for (const one of [actor, ...others]) this.place({ [one]: 0 });
    return this.try(this.character(actor).inParty ? actor : GM, { type: "spring", actor, others });
  }

  enter(actor, ...others) {
    const verdict = this.tryEntering(actor, ...others);
    if (verdict !== "ok") throw new Error(`Entering was refused: ${verdict}`);
    return this;
  }

  /** A command about a victim of the latest strike. */
  answer(type, rest = {}, victim = 0) {
    return { type, strike: this.strike.id, victim, ...rest };
  }

  save(total, victim = 0) {
    return this.do(GM, this.answer("save", { roll: { total } }, victim));
  }

  reroll(total) {
    return this.do(GM, this.answer("reroll", { roll: { total } }));
  }

  tryCounter(actor, way, total, rest = {}) {
    return this.try(actor, { type: "counter", actor, way, roll: { total }, ...rest });
  }

  counter(actor, way, total, rest = {}) {
    return this.do(actor, { type: "counter", actor, way, roll: { total }, ...rest });
  }

  reveal() {
    return this.do(GM, { type: "reveal", revealed: true });
  }

  pass(kind, actor, rest = {}) {
    return this.#tell({ type: "pass", moments: [{ kind, ...(actor && { actor }), ...rest }] });
  }

  /** Its turn on a fixed count, or else on its rolled initiative. */
  act(count) {
    return this.pass("act", undefined, count === undefined ? {} : { count });
  }

  /** The names of the actions that it has struck with. */
  get used() {
    return this.state.strikes.map(({ name }) => name);
  }

  recheck() {
    return this.#tell({ type: "recheck" });
  }

  /** News that changes nothing is refused, which is no fault. */
  #tell(command) {
    const verdict = this.try(GM, command);
    if (verdict !== "ok" && verdict !== "alreadySettled") throw new Error(`It was refused: ${verdict}`);
    return this;
  }

  turn(actor) {
    return this.pass("startTurn", actor).pass("endTurn", actor);
  }

  wait(seconds) {
    this.time += seconds;
    return this.pass("clock");
  }

  /** A character, once every waiting effect has been carried out. */
  sheet(actor) {
    const { xp, elevation, conditions } = this.runEffects().surroundings.sheet(actor);
    return { damage: this.surroundings.damageTo(actor), xp, elevation, conditions };
  }

  /** The kinds of the outcomes so far that are about nobody in particular. */
  get happened() {
    return this.surroundings.happened.map(({ kind }) => kind);
  }

  /** How the one door stands. */
  get door() {
    return this.surroundings.door(Object.keys(this.surroundings.doors)[0]);
  }

  runEffects() {
    this.surroundings.follow(this);
    return this;
  }
}
