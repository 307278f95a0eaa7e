// What climbers do.
import { withBonusOwed } from "../mechanics/judge.js";
import { targetText } from "../mechanics/wording.js";
import { type MaybeRefusal, nameOf, validateActor } from "../trial/play.js";
import { type Refusal, refuse, refuseMissing } from "../trial/refusals.js";
import type { RollResult } from "../trial/roll.js";
import {
  dropRequests,
  explore,
  logEvent,
  markSquare,
  putClimber,
  type RoutePlay,
  untiePair,
} from "./changes.js";
import type { CommandOf } from "./commands.js";
import { failRequest, missExit } from "./falling.js";
import type { Check } from "./log.js";
import { type Miss, missOf } from "./miss.js";
import {
  climberOf,
  exitBonus,
  inabilityOf,
  mayHelp,
  mayTie,
  openRequests,
  refuseScouting,
  refuseTurn,
  requestBonus,
  ropeSquares,
} from "./queries.js";
import { squaresWithin } from "./sight.js";
import type { Climber, Trend } from "./state.js";
import { freeMove, type RouteMove, Terrain } from "./terrain.js";

type Act = (climber: Climber) => MaybeRefusal;

export function asClimber(play: RoutePlay, actor: string, act: Act): MaybeRefusal {
  const climber = climberOf(play.state, actor);
  return climber ? act(climber) : refuse("notParticipant", nameOf(play, actor));
}

function asOwner(play: RoutePlay, actor: string, act: Act): MaybeRefusal {
  return validateActor(play, actor) ?? asClimber(play, actor, act);
}

export function onTheirTurn(play: RoutePlay, actor: string, act: Act): MaybeRefusal {
  return asOwner(play, actor, (climber) => refuseTurn(play, climber) ?? act(climber));
}

/** A roll may have been made with more or less than it is owed, if a helper's bonus came in meanwhile. */
function judge(
  play: RoutePlay,
  roll: RollResult,
  terms: Omit<Check, "roll" | "passed">,
): { check: Check; miss: Miss } {
  const miss = missOf(withBonusOwed(roll, terms.bonus), terms.dc, Terrain.of(play));
  return { check: { ...terms, roll, passed: miss.by === 0 }, miss };
}

function wayTo(terrain: Terrain, { place }: Climber, to: number): RouteMove | Refusal["reason"] {
  if (!terrain.has(to)) return "noSuchSquare";
  if (typeof place === "number") {
    return terrain.neighbours(place).includes(to) ? terrain.way(place, to) : "notAdjacent";
  }
  return terrain.square(to).start ? (terrain.obstacle(to) ?? freeMove("start", to)) : "notAStart";
}

function advance(play: RoutePlay, climber: Climber, to: number): void {
  const { place, trail } = climber;
  const { rope } = play.definition;
  if (typeof place === "number" && rope?.lie === "strung")
    climber.trail = [...trail, place].slice(-rope.length);
  putClimber(play, climber, to);
}

export function move(
  play: RoutePlay,
  climber: Climber,
  { to, skill, roll }: CommandOf<"move">,
): MaybeRefusal {
  const { actor, name, place } = climber;
  const way = wayTo(Terrain.of(play), climber, to);
  if (typeof way === "string") return refuse(way, name);
  const from = typeof place === "number" ? place : null;
  const step = { kind: "move", actor, way: way.kind, from, to } as const;
  // Only a check takes the turn, or a long ledge would cost the table a round for every square.
  climber.hasActed = from !== null && way.dc !== null;

  if (way.dc === null || from === null) {
    logEvent(play, { ...step, check: null, result: "moved" });
    advance(play, climber, to);
    return undefined;
  }
  if (!roll) return refuseMissing("roll");
  if (skill === null || !way.skills.includes(skill)) return refuse("wrongSkill", name);

  const bonus = exitBonus(play, climber, way, skill);
  const { check, miss } = judge(play, roll, { statistic: skill, dc: way.dc + climber.dcRaise, bonus });
  Object.assign(climber, { hold: 0, help: 0, dcRaise: 0 });
  if (way.kind === "leave") markSquare(play, from, { known: true });
  if (check.passed) {
    logEvent(play, { ...step, check, result: "moved" });
    advance(play, climber, to);
  } else {
    const { isFalling } = miss;
    logEvent(play, { ...step, check, result: isFalling ? "slipped" : "stuck" });
    // A catch that goes by the square's DC gives that DC away.
    if (play.definition.catchHold?.dc === null) markSquare(play, from, { known: true });
    missExit(play, { climber, square: from, skill, isFalling }, miss.by);
  }
  return undefined;
}

/** It takes no turn, since it can be done only once in each square. */
export function scout(play: RoutePlay, climber: Climber, { choice, roll }: CommandOf<"scout">): MaybeRefusal {
  const { scouting } = play.definition;
  const { actor, place } = climber;
  const refusal = refuseScouting(play, climber);
  if (refusal || !scouting || typeof place !== "number") return refusal;

  const terrain = Terrain.of(play);
  const { check } = judge(play, roll, { statistic: scouting.skill, dc: terrain.dc(scouting.dc), bonus: 0 });
  markSquare(play, place, {
    scouts: [...(terrain.mark(place).scouts ?? []), play.state.climbers.indexOf(climber)],
  });
  const inSight = choice === "ahead" ? squaresAhead(terrain, place, scouting.ahead) : nextTo(terrain, place);
  if (check.passed) explore(play, inSight);
  const squares = check.passed ? inSight.filter((id) => terrain.square(id).kind === "hold") : [];
  for (const id of squares) {
    markSquare(play, id, choice === "ahead" ? { known: true } : { trend: trendOf(play, place, id) });
  }
  return logEvent(play, { kind: "scout", actor, choice, squares, check });
}

/** Along the climber's own route, if that still leads across. */
function squaresAhead(terrain: Terrain, from: number, steps: number): number[] {
  if (terrain.definition.hidesUnexplored) return squaresWithin(terrain, from, steps);
  const path =
    terrain.shortestPath([from], ({ kind }) => kind !== "changeRoute") ?? terrain.shortestPath([from]);
  return (path?.slice(1) ?? nextTo(terrain, from)).slice(0, steps);
}

function nextTo(terrain: Terrain, from: number): number[] {
  return terrain.waysFrom(from).map(({ to }) => to);
}

/** In a game of few targets, two DCs may be the same check. */
function trendOf(play: RoutePlay, from: number, to: number): Trend {
  const terrain = Terrain.of(play);
  const [here, there] = [terrain.squareDc(from), terrain.squareDc(to)];
  const { dice } = play.context;
  if (targetText(dice, here).long === targetText(dice, there).long) return "same";
  return there > here ? "up" : "down";
}

export function help(play: RoutePlay, helper: Climber, command: CommandOf<"help">): MaybeRefusal {
  const { helping } = play.definition;
  const lead = climberOf(play.state, command.lead);
  if (!helping || !lead || lead === helper || lead.help >= helping.most) return refuse("nobodyToHelp");
  if (!mayHelp(play, helper, lead)) return refuse("outOfReach", helper.name);

  const { check } = judge(play, command.roll, {
    statistic: command.skill,
    dc: Terrain.of(play).dc(helping.dc),
    bonus: 0,
  });
  if (check.passed) lead.help = Math.min(helping.most, lead.help + helping.bonus);
  helper.hasActed = true;
  return logEvent(play, { kind: "help", actor: helper.actor, other: lead.actor, how: command.how, check });
}

export function fixRope(play: RoutePlay, climber: Climber): MaybeRefusal {
  const squares = ropeSquares(play, climber);
  if (squares.length === 0) return refuse("noRope", climber.name);
  for (const id of squares) markSquare(play, id, { rope: true });
  explore(play, squares);
  play.state.situation.ropesFixed++;
  climber.hasActed = true;
  return logEvent(play, { kind: "rope", actor: climber.actor, squares });
}

export function tie(play: RoutePlay, climber: Climber, command: CommandOf<"tie">): MaybeRefusal {
  const partner = climberOf(play.state, command.partner);
  if (!partner || !mayTie(play, climber, partner)) return refuse("cannotTie", climber.name);
  climber.tiedTo = partner.actor;
  partner.tiedTo = climber.actor;
  return logEvent(play, { kind: "tie", actor: climber.actor, other: partner.actor });
}

export function untie(play: RoutePlay, climber: Climber): MaybeRefusal {
  if (!climber.tiedTo) return refuse("notTied", climber.name);
  logEvent(play, { kind: "untie", actor: climber.actor, other: climber.tiedTo });
  untiePair(play, climber);
  return undefined;
}

export function switchKit(play: RoutePlay, { actor, on }: CommandOf<"kit">): MaybeRefusal {
  return asOwner(play, actor, (climber) => {
    if (climber.kit === on) return refuse("alreadySettled");
    climber.kit = on;
    return logEvent(play, { kind: "kit", actor, on });
  });
}

/** An excused roll counts as passed. The GM can excuse a character who has been deleted. */
export function answer(play: RoutePlay, command: CommandOf<"answer" | "excuse">): MaybeRefusal {
  const request = openRequests(play.state).find(({ id }) => id === command.request);
  if (!request) return refuse("noRollDue");
  const { kind, actor, cause, statistic, dc } = request;
  return (command.type === "answer" ? asOwner : asClimber)(play, actor, (climber) => {
    const isAble = !inabilityOf(play.state, climber) || kind === "save";
    if (!isAble && !play.context.senderIsGm) return refuse("cannotAct", climber.name);
    const terms = { statistic, dc, bonus: requestBonus(play, request) };
    const check = command.type === "answer" ? judge(play, command.roll, terms).check : null;
    dropRequests(play, (other) => other === request);
    logEvent(play, { kind: "answer", actor, request: kind, other: cause === actor ? null : cause, check });
    if (check && !check.passed) failRequest(play, request, climber);
    return undefined;
  });
}
