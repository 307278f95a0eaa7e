// The optional rules' record of the party.
import { partyEngine } from "../../../src/core/boons/engine.js";
import { ROLL_USES, USES } from "../../../src/core/boons/rules.js";
import { memberOf } from "../../../src/core/boons/state.js";
import * as boons from "../../../src/core/boons/eligibility.js";
import { idIn, PARTY } from "./common.js";

const OPTIONS = {
  boonDice: "everyone",
  powerSurges: "usual",
  spent: "usual",
  actingToExhaustion: "everyone",
  invigoration: true,
};
const POWER = { uuid: "Item.power", name: "Second Wind", level: 9, gap: 4, lasts: true };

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

export const party = {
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
