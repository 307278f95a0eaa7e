// A power surge, from the GM's offer to its cost.
import { refuse } from "../trial/refusals.js";
import type { CommandOf } from "./commands.js";
import type { Play, Ruling, Turn } from "./play.js";
import { surgeCost, WIDEST_GAP, wouldKill } from "./rules.js";
import type { Power, Surge } from "./state.js";
import { isDeadly } from "./terms.js";

const LASTS_SECONDS = 60;
/** Outside a combat, the encounter is taken to be over after this long. */
const ENCOUNTER_SECONDS = 600;

function refusePowers({ options }: Turn, powers: Power[]): Ruling {
  if (options.powerSurges === "off") return refuse("ruleOff");
  const beyond = options.powerSurges === "harder" && powers.find(({ gap }) => gap > WIDEST_GAP);
  return beyond ? refuse("gapTooWide", beyond.name) : undefined;
}

export function offerSurge(turn: Turn, { powers, cost }: CommandOf<"offerSurge">): Ruling {
  return (
    refusePowers(turn, powers) ?? void turn.change({ offer: powers.length > 0 ? { powers, cost } : null })
  );
}

export function invoke(turn: Turn, { power: index, acceptsDeath }: CommandOf<"invoke">): Ruling {
  const { play, actor, name, member, hero, options } = turn;
  const power = member.offer?.powers[index];
  if (!member.offer || !power) return refuse("noSurge", name);
  const refusal = refusePowers(turn, [power]);
  if (refusal) return refusal;
  const cost = surgeCost(options.powerSurges, power.gap, member.offer.cost);
  if (isDeadly(turn, cost) && !acceptsDeath) return refuse("wouldKill", name);

  const id = turn.note("invoked", power.name);
  const surge: Surge = {
    id,
    power,
    cost,
    since: play.context.now,
    combat: hero.combat,
    stage: "lent",
    acceptsDeath,
  };
  turn.change({
    offer: null,
    surges: [...member.surges, surge],
    surgedAt: [...new Set([...member.surgedAt, hero.level])],
  });
  const hadSurge = [...new Set([...play.party.hadSurge, actor])];
  play.party = {
    ...play.party,
    hadSurge: play.context.party.every((one) => hadSurge.includes(one)) ? [] : hadSurge,
  };
  return void play.send(turn, "lend", {
    surge: id,
    uuid: power.uuid,
    level: power.level,
    lasts: power.lasts,
  });
}

/** Moves a surge on, or with null takes it off the record. Its copy goes when it is no longer lent. */
function advance(turn: Turn, surge: Surge, changes: Partial<Surge> | null): void {
  const next = changes && { ...surge, ...changes };
  turn.change({ surges: turn.member.surges.flatMap((one) => (one.id === surge.id ? (next ?? []) : one)) });
  if (surge.stage === "lent" && next?.stage !== "lent")
    turn.play.send(turn, "reclaim", { surge: surge.id }, surge.id);
}

function charge(turn: Turn, surge: Surge): void {
  advance(turn, surge, null);
  turn.note("paid", surge.power.name);
  // An outcome is at most 10 levels, and 6 are death.
  turn.play.befall([turn.actor], { kind: "exhaustion", count: Math.min(surge.cost, 10) });
}

export function endSurge(turn: Turn, { surge: id, isWaived }: CommandOf<"endSurge">): Ruling {
  const surge = turn.member.surges.find((one) => one.id === id);
  if (!surge) return refuse("alreadySettled");
  return void (isWaived ? advance(turn, surge, null) : charge(turn, surge));
}

/** A combat that they have left is no longer their encounter, and the clock decides. */
function isEncounterOver({ hero, options, play }: Turn, surge: Surge): boolean {
  if (options.powerSurges === "off" || hero.restedSurges.includes(surge.id)) return true;
  if (surge.combat !== null && !play.context.hasCombat(surge.combat)) return true;
  return hero.combat === null && play.context.now - surge.since >= ENCOUNTER_SECONDS;
}

function age(turn: Turn): void {
  const { hero, play } = turn;
  let charged = 0;
  for (const surge of turn.member.surges.filter(({ stage }) => stage !== "due")) {
    // A clock that is set back must not put off the end.
    const since = Math.min(surge.since, play.context.now);
    const seconds = play.context.now - since;
    const combat = surge.combat ?? hero.combat;
    const isOver = isEncounterOver(turn, surge);
    const hasExpired = surge.power.lasts ? seconds >= LASTS_SECONDS : hero.usedSurges.includes(surge.id);
    const stage = hasExpired ? "expired" : surge.stage;
    if (isOver && !surge.acceptsDeath && wouldKill(hero.exhaustion, charged + surge.cost))
      advance(turn, surge, { stage: "due" });
    else if (isOver) {
      charge(turn, surge);
      charged += surge.cost;
    } else if (stage !== surge.stage || combat !== surge.combat || since !== surge.since)
      advance(turn, surge, { stage, combat, since });
  }
}

/** It goes by how things stand, and not by what happened, so an ending that was missed in a reload is caught up. */
export function tick(play: Play): Ruling {
  const before = play.party;
  for (const turn of Object.keys(before.members).map((actor) => play.turnOf(actor))) if (turn) age(turn);
  return play.party === before ? refuse("alreadySettled") : undefined;
}
