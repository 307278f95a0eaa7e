// The library's traps and hazards, and its complex ones as they are edited in play.
import * as v from "valibot";
import { sourceDocuments } from "../../../scripts/content/source-documents.js";
import { cluesCard, eventCard } from "../../../src/core/hazard/card-views.js";
import { countermeasuresOf } from "../../../src/core/hazard/countermeasures.js";
import { hazardEngine } from "../../../src/core/hazard/engine.js";
import { REACTIONS } from "../../../src/core/hazard/fields/action.js";
import { turnsOf } from "../../../src/core/hazard/turns.js";
import * as hazards from "../../../src/core/hazard/view.js";
import { pick } from "../../../src/core/random.js";
import { definitionsIn, idIn, PARTY, rollOf, RULES, SCENE_OUTCOMES } from "./common.js";

const SETTINGS = {
  rules: RULES,
  noticing: "passive",
  approval: "automatic",
  reactions: true,
  usesXp: true,
  isOff: false,
};

const creatureOf = (uuid) => ({
  uuid,
  inParty: true,
  isHidden: false,
  disposition: "friendly",
  names: [uuid],
  items: () => [],
  skillStats: () => ({ talent: { dice: { mechanic: "d20" }, value: 3 }, passive: 13, rank: 2 }),
  ac: () => 15,
  dexterity: () => 1,
  kinds: () => [],
});

export const hazard = {
  kind: "hazard",
  engine: hazardEngine,
  definitions: definitionsIn(sourceDocuments(".", "library")),
  extraContext: (uuid, now, rules = RULES) => ({
    site: {
      uuid,
      settings: { ...SETTINGS, rules },
      time: Math.floor(now / 1000),
      party: PARTY,
      partyLevel: 3,
      creature: (actor) => (PARTY.includes(actor) ? creatureOf(actor) : undefined),
      inside: () => PARTY.slice(0, 1),
      within: () => PARTY,
      inBlast: () => PARTY.slice(0, 2),
      sees: () => true,
      seeing: () => PARTY,
      hearing: () => [],
      isEveryone: (actors, of = PARTY) => of.every((actor) => actors.includes(actor)),
      touches: () => true,
      retreat: () => [],
      areAdjacent: () => true,
      spaces: () => PARTY.map((actor, place) => ({ actor, points: [{ x: 10 * place, y: 0 }] })),
      isClear: (_from, { x, y }) => Math.hypot(x, y) < 100,
      around: () => ({}),
      saveFor: (save) => save,
      hasMap: true,
      bounds: () => null,
      hasCombat: () => false,
      isFighting: () => false,
    },
  }),
  views: (trial) => [
    countermeasuresOf(trial.definition, RULES),
    hazards.playerView(trial, PARTY, SETTINGS),
    hazards.playerView(trial, [], SETTINGS),
    PARTY.map((actor) => cluesCard(trial, actor, SETTINGS)),
    [...trial.state.strikes, ...trial.state.reports].map(({ id }) => eventCard(trial, id)),
  ],
  commands(trial, actor, die) {
    const { strikes, pending, ailments } = trial.state;
    const roll = rollOf(die);
    const strike = strikes.findLast(({ victims }) => victims.some((one) => one.actor === actor));
    const victim = {
      strike: strike?.id ?? "none",
      victim: strike?.victims.findIndex((one) => one.actor === actor) ?? 0,
    };
    const ailment = idIn(ailments, die);
    const measures = hazards.playerView(trial, [actor], SETTINGS).countermeasures;
    const turn = ["startTurn", "endTurn"].map((kind) => ({ kind, actor }));
    return [
      ...["notice", "pointOut", "spring", "challenge"].map((type) => ({ type, actor })),
      ...measures.map(({ way, index }) => ({ type: "counter", actor, way, index, roll, damage: die(9) })),
      { type: "search", actor, roll },
      { type: "noticeSave", pending: idIn(pending, die), roll },
      { type: "react", ...victim, reaction: pick(REACTIONS, die) },
      { type: "save", ...victim, roll },
      { type: "reroll", ...victim, roll },
      { type: "shakeOff", ailment, roll },
      { type: "escape", ailment, actor, roll },
      { type: "decide", pending: idIn(pending, die), springs: true },
      { type: "spare", ...victim },
      { type: "lift", ailment },
      { type: pick(["strike", "strike", "tell", "gather"], die), actors: [actor] },
      {
        type: "pass",
        moments: [
          ...turn,
          ...turnsOf(trial).map(({ count }) => ({ kind: "act", count })),
          { kind: "round" },
          { kind: "clock" },
        ],
      },
      { type: "reveal", revealed: die(2) === 1 },
      { type: pick(["step", "disable", "overcome", "refill"], die) },
      { type: "arm" },
      { type: "renew" },
    ];
  },
};

function isComplex({ actions = [], escalation, movement, counters }) {
  return actions.length > 1 || escalation || movement || counters?.parts?.length > 1;
}

/** Rows are moved, copied and removed, as on its sheet. */
function edited(definition, die) {
  const copy = structuredClone(definition);
  const rows = pick([copy.actions, copy.counters.parts, copy.counters.tricks, copy.escalation], die);
  const edits = [() => rows.reverse(), () => rows.push(...rows.slice(0, 1)), () => rows.shift()];
  pick(edits, die)();
  // The sheet would not send one that is refused.
  return v.is(hazardEngine.definitionSchema, copy) ? copy : definition;
}

export const complexHazard = {
  ...hazard,
  kind: "complexHazard",
  definitions: hazard.definitions.filter(isComplex).map((one) => ({ ...one, onSprung: SCENE_OUTCOMES })),
  commands(trial, actor, die) {
    const { strikes, switches } = trial.state;
    const action = {
      save: "wisdom",
      effects: [{ kind: "ongoing", ends: "lifted", lasts: { count: "1d4" } }],
    };
    return [
      ...hazard.commands(trial, actor, die),
      { type: "signal", actor, kind: pick(["word", "knock", "gesture"], die), words: "twice" },
      { type: pick(["takeTurn", "leave"], die), actor },
      { type: "rest", actor, length: pick(["short", "long"], die) },
      { type: "callFor", actors: [actor], action },
      { type: "retarget", strike: strikes.at(-1)?.id ?? "none", victim: 0, actor },
      { type: "setInitiative", initiative: die(25) },
      { type: "takeBack", command: idIn(switches, die) },
      { type: "revise", definition: edited(trial.definition, die) },
      { type: "step" },
    ];
  },
};
