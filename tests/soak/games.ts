// Each feature's real rules, with definitions to play, a world to play them in, and what a user might do next.
import * as v from "valibot";
import { routeDocuments } from "../../scripts/content/route-documents.js";
import { sourceDocuments } from "../../scripts/content/source-documents.js";
import { partyEngine } from "../../src/core/boons/engine.js";
import { ROLL_USES, USES } from "../../src/core/boons/rules.js";
import { memberOf } from "../../src/core/boons/state.js";
import * as boons from "../../src/core/boons/eligibility.js";
import { PHASE_FORMATS } from "../../src/core/challenge/definition.js";
import { challengeEngine } from "../../src/core/challenge/engine.js";
import * as challenges from "../../src/core/challenge/view.js";
import { cluesCard, eventCard } from "../../src/core/hazard/card-views.js";
import { countermeasuresOf } from "../../src/core/hazard/countermeasures.js";
import { hazardEngine } from "../../src/core/hazard/engine.js";
import { REACTIONS } from "../../src/core/hazard/fields/action.js";
import { turnsOf } from "../../src/core/hazard/turns.js";
import * as hazards from "../../src/core/hazard/view.js";
import { generatePuzzle } from "../../src/core/index.js";
import { MAZE_DIRECTIONS } from "../../src/core/puzzle/directions.js";
import { KIND_IDS, kindOf } from "../../src/core/puzzle/registry.js";
import { puzzleEngine } from "../../src/core/puzzle/play/engine.js";
import { isStarted } from "../../src/core/puzzle/play/state.js";
import * as puzzles from "../../src/core/puzzle/play/view.js";
import { pick } from "../../src/core/random.js";
import { routeEngine } from "../../src/core/route/engine.js";
import * as routes from "../../src/core/route/view.js";

export const PARTY = ["ana", "bo", "cy", "di", "ed", "flo"].map((name) => `Actor.${name}`);
export const RULES = { ruleSet: "5e", raiseDcs: false };

const SETTINGS = {
  rules: RULES,
  noticing: "passive",
  approval: "automatic",
  reactions: true,
  usesXp: true,
  isOff: false,
};
const OPTIONS = {
  boonDice: "everyone",
  powerSurges: "usual",
  spent: "usual",
  actingToExhaustion: "everyone",
  invigoration: true,
};
const POWER = { uuid: "Item.power", name: "Second Wind", level: 9, gap: 4, lasts: true };

export const roster = () => ({
  everyday: ["arcana", "nature"],
  talent: () => ({ dice: { mechanic: "d20" }, value: 3 }),
  isTrained: () => true,
});

/** The context of a GM, or of the player of one character. */
export function contextOf({ actor, commandId, rollDie, rules = RULES }) {
  const character = (uuid) => {
    if (!PARTY.includes(uuid)) return undefined;
    return { name: uuid, ownedBySender: uuid === actor, inParty: true, initiative: 0, isTrained: () => true };
  };
  return { commandId, senderIsGm: !actor, rules, dice: { mechanic: "d20" }, character, rollDie };
}

const definitionsIn = (entries, more) =>
  entries.map(({ document }) => {
    const { definition } = (document.pages?.find(({ system }) => system?.definition) ?? document).system;
    return { ...definition, ...more };
  });

const ROLL_DETAILS = [
  {},
  {},
  { natural: 20, bonus: 2, secret: true },
  { judged: { dc: 15, degree: "success" } },
  { talent: 14, dice: { mechanic: "d20-under" } },
];
const rollOf = (die) => ({ total: die(20) + 5, ...structuredClone(pick(ROLL_DETAILS, die)) });
const idIn = (list, die) => pick([...(list.length > 0 ? list : [{ id: "none" }])], die).id;

const challenge = {
  kind: "challenge",
  engine: challengeEngine,
  definitions: [
    ...definitionsIn(sourceDocuments(".", "challenges"), { participants: PARTY, level: 3 }),
    ...PHASE_FORMATS.map((format) => ({ format, participants: PARTY, level: 3 })),
  ],
  extraContext: () => ({}),
  views: (trial) => trial.state && [challenges.gmView(trial, roster), challenges.playerView(trial, roster)],
  commands(trial, actor, die) {
    if (!trial.state) return [{ type: "start" }];
    const { participants, calls, proposals, phases, tracks, rivals } = challenges.gmView(trial, roster);
    const roll = rollOf(die);
    const entry = idIn(trial.state.log, die);
    const options = participants.find((one) => one.actor === actor)?.options ?? [];
    const add = (entry) => ({ type: "add", entry });
    const phase = idIn(phases, die);
    const track = idIn([...tracks, ...rivals, { id: "phase" }, { id: "secrets" }], die);
    const phaseCommands = [
      add({ kind: "adjust", track, by: pick([-1, 1, 2], die), phase }),
      add(
        pick(
          [
            { kind: "endPhase", phase, result: pick(["passed", "failed"], die) },
            { kind: "ruling", result: "success", phase, actor },
          ],
          die,
        ),
      ),
      { type: "spendEdge", entry: participants.find((one) => one.actor === actor)?.edgeEntry ?? entry },
      pick(
        [
          { type: "takeOffer", actor },
          { type: "move", entry, approach: options[0]?.approach ?? "any" },
        ],
        die,
      ),
    ];
    return [
      ...options.slice(0, 6).map(({ approach, skill }) => ({ type: "check", actor, approach, skill, roll })),
      ...["answer", "excuse"].map((type) => ({
        type,
        actor,
        call: idIn(calls, die),
        ...(type === "answer" && { roll }),
      })),
      { type: "help", actor, lead: pick(PARTY, die), roll },
      { type: "propose", actor, skill: "stealth", how: "Quietly." },
      { type: "reroll", entry, roll },
      { type: "judge", proposal: idIn(proposals, die), dc: 12 },
      { type: "skip", actor },
      { type: "overrule", entry, passed: die(2) === 1 },
      { type: "undo", entry },
      { type: "redo", entry: trial.state.undone.at(-1)?.entry.id ?? "none" },
      { type: "pause", paused: die(6) === 1 },
      { type: "show", what: "dcs", shown: die(2) === 1 },
      { type: "revise", definition: { ...trial.definition, dcShift: die(3) } },
      { type: "followCombat", combat: die(2) === 1 ? null : { id: "fight", round: die(3), actor } },
      { type: pick(["awardXp", "awardXp", "reset"], die) },
      add({ kind: "ruling", result: pick(["success", "failure", "erase"], die) }),
      add(pick([{ kind: "group", skill: "stealth", dc: null }, { kind: "rest" }], die)),
      ...(phases.length > 0 ? phaseCommands : []),
    ];
  },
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

const hazard = {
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

const route = {
  kind: "route",
  engine: routeEngine,
  definitions: definitionsIn(routeDocuments(".")),
  extraContext: () => ({}),
  views: (trial) => trial.state && [routes.gmView(trial), routes.playerView(trial)],
  commands(trial, actor, die) {
    if (!trial.state) return [{ type: "start", party: PARTY, level: 3 }];
    const { climbers, requests, squares, undo, redo } = routes.gmView(trial);
    const roll = rollOf(die);
    const moves = climbers.find((one) => one.actor === actor)?.options?.moves ?? [];
    const theirs = requests.filter((one) => one.actor === actor);
    const other = pick(PARTY, die);
    return [
      ...moves.map(({ to, skills }) => ({ type: "move", actor, to, skill: skills[0]?.skill ?? null, roll })),
      { type: "answer", request: idIn(theirs, die), roll },
      { type: "scout", actor, choice: pick(["ahead", "trend"], die), roll },
      { type: "help", actor, lead: other, skill: "nature", how: "With a shout.", roll },
      { type: "tie", actor, partner: other },
      { type: pick(["fixRope", "untie"], die), actor },
      { type: "kit", actor, on: die(2) === 1 },
      { type: "excuse", request: idIn(requests, die) },
      { type: "adjust", request: idIn(requests, die), dc: 12 },
      { type: "skip", actor },
      { type: "place", actor, to: idIn(squares, die) },
      { type: "editSquare", id: idIn(squares, die), square: { dc: 10 + die(5) }, known: true },
      { type: "showDcs", shown: die(2) === 1 },
      { type: "dim", on: die(2) === 1 },
      { type: "undo", step: undo ?? "none" },
      { type: "redo", step: redo ?? "none" },
      die(10) === 1 ? { type: "end", ending: "victory" } : { type: "awardXp" },
      { type: "nextRound" },
      { type: "nextRound" },
    ];
  },
};

const STAKES = {
  minutes: 5,
  attempts: 9,
  onWrong: [{ kind: "damage" }],
  endings: { victory: { outcomes: [{ kind: "xp" }] }, defeat: { outcomes: [{ kind: "fall" }] } },
  doors: [{ uuid: "Scene.vault.Wall.door", name: "Door" }],
};

const puzzle = {
  kind: "puzzle",
  engine: puzzleEngine,
  definitions: await Promise.all(
    KIND_IDS.map(async (kind) => ({ puzzle: await generatePuzzle({ kind, seed: 1 }), ...STAKES })),
  ),
  extraContext: (uuid, now) => ({ uuid, party: PARTY, partyLevel: 3, now }),
  views: (trial) => isStarted(trial) && [puzzles.playerView(trial, true), puzzles.playerView(trial)],
  commands({ definition, state }, actor, die) {
    if (!state || !definition.puzzle) return [{ type: "start" }, { type: "tryDoor" }];
    const solution = Object.entries(kindOf(definition.puzzle).solution(definition.puzzle));
    const [cell, value] = pick(solution, die) ?? ["0", ""];
    const moves = [
      { type: "write", cell, value: value.slice(0, 8) },
      { type: "trace", from: die(50), to: die(50) },
      { type: "step", way: pick(MAZE_DIRECTIONS, die) },
      { type: "work", piece: die(25) - 1 },
      { type: "pour", from: die(3) - 1, to: die(3) - 1 },
      { type: "leave" },
      { type: "answer", text: die(8) === 1 ? value : `guess ${die(999)}` },
    ];
    return [
      ...moves.map((move) => ({ type: "play", actor, moves: [move] })),
      { type: "handIn", actor },
      { type: "earnHint", actor, roll: rollOf(die) },
      { type: "hint", given: state.hints.length },
      { type: "judge", guess: idIn(state.near, die), verdict: "wrong" },
      { type: "addTime", minutes: 1 },
      { type: "pause", paused: die(6) === 1 },
      die(3) === 1 ? { type: "end", ending: pick(["victory", "defeat"], die) } : { type: "timeUp" },
      { type: pick(["awardXp", "awardXp", "reset", "runAsChallenge"], die) },
      { type: "reopen" },
    ];
  },
};

/** Everyone takes a long rest, and a blow, every so often. */
const heroAt = (now) => ({
  level: 9,
  proficiency: 4,
  longRests: Math.floor(now / 20_000),
  exhaustion: 0,
  isSpent: false,
  attuned: [],
  combat: null,
  usedSurges: [],
  restedSurges: [],
  loss: { id: `blow${Math.floor(now / 5000)}`, hitPoints: 6, temporary: 0 },
});

/** A roll's message is named after its roller. */
function rollIn(message) {
  const actor = PARTY.find((one) => message.startsWith(one));
  return actor && { actor, kind: null, ability: null, total: 12, isCritical: false, targets: {} };
}

const party = {
  kind: "party",
  engine: partyEngine,
  definitions: [{}],
  extraContext: (_uuid, now) => ({
    options: OPTIONS,
    party: PARTY,
    hero: (actor) => (PARTY.includes(actor) ? heroAt(now) : undefined),
    roll: rollIn,
    hasCombat: () => false,
    now: Math.floor(now / 1000),
  }),
  views: ({ state }) =>
    PARTY.map((actor) => {
      const member = memberOf(state, actor);
      const snapshot = { actor, name: actor, member, hero: heroAt(0), options: OPTIONS };
      const boosts = boons.boostsFor(state, snapshot, { ...rollIn(actor), id: actor });
      return [boons.poolOf(snapshot), boons.usesOf(snapshot), boons.isDeadly(snapshot, 1), boosts];
    }),
  commands({ state }, actor, die) {
    const message = `${actor} ${die(9999)}`;
    const first = die(USES.length - 3) - 1;
    return [
      { type: "choose", actor, uses: USES.slice(first, first + 4) },
      ...ROLL_USES.map((use) => ({ type: "boost", actor, use, message })),
      ...["heal", "guard", "refresh", "dropGuard", "refill"].map((type) => ({ type, actor })),
      { type: "soak", actor, damage: 6 },
      { type: "invoke", actor, power: 0 },
      { type: "act", actor, feature: "Rage" },
      { type: "grant", actor, rule: "boonDice", grant: { item: null } },
      { type: "giveDice", actor, count: 2 },
      { type: "denyRest", actor, isDenied: die(2) === 1 },
      { type: "attacked", actor, message },
      { type: "offerSurge", actor, powers: [POWER] },
      { type: "endSurge", actor, surge: idIn(memberOf(state, actor).surges, die) },
      { type: "invigorate", actors: PARTY.slice(0, 2) },
      { type: "tick" },
    ];
  },
};

export const GAMES = [challenge, hazard, route, puzzle, party];

// As they are stored, with every default filled in.
for (const game of GAMES)
  game.definitions = game.definitions.map((written) => v.parse(game.engine.definitionSchema, written));
