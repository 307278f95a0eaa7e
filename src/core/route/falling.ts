// What follows a missed exit, in the rules' order: the mishap, the catch, the partner, the fall.
import { attackHits } from "../mechanics/d20.js";
import { SAVE_DC_OVER_ATTACK } from "../rulesets/fourth-edition.js";
import { throwAttack } from "../trial/attack.js";
import { type Damage, diceFor } from "../trial/damage.js";
import type { Outcome } from "../trial/outcomes.js";
import type { Throw } from "../trial/throw-format.js";
import { amountOf, keptDice, plus, throwDamage, throwDice } from "../trial/throwing.js";
import {
  displace,
  logEffects,
  logEvent,
  logThrow,
  markSquare,
  requestRoll,
  type RoutePlay,
} from "./changes.js";
import { type MishapEffect, mishapFor } from "./mishaps.js";
import { climberOf, holdingDc, inabilityOf } from "./queries.js";
import type { Climber, RouteRequest } from "./state.js";
import { Terrain } from "./terrain.js";

interface Slip {
  climber: Climber;
  square: number;
  skill: string;
  isFalling: boolean;
  /** A mishap's own DC for the catch. */
  catchDc?: number;
  ledge?: { statistic: string; dc: number };
}

export function missExit(play: RoutePlay, slip: Slip, margin: number): void {
  const { crumbles, mishaps } = play.definition;
  const { climber, square } = slip;
  const { actor } = climber;
  // An impassable square that a rope leads through has nothing to crumble.
  if (
    crumbles &&
    Terrain.of(play).square(square).kind === "hold" &&
    !Terrain.of(play).mark(square).crumbled
  ) {
    markSquare(play, square, { crumbled: true });
    logEvent(play, { kind: "crumble", actor, square });
  }
  if (mishaps) {
    const thrown = throwDice(play, "mishap", mishaps.dice);
    const total = thrown.total + margin;
    logThrow(play, { ...thrown, formula: plus(thrown.formula, margin), total }, climber);
    const { text, effects, outcomes } = mishapFor(mishaps, total);
    logEvent(play, { kind: "mishap", actor, total, text });
    for (const effect of effects) applyMishap(play, slip, effect);
    logEffects(play, outcomes, climber);
  }
  if (slip.isFalling) loseHold(play, slip);
  else if (slip.ledge) requestRoll(play, { kind: "ledge", actor, cause: actor, ...slip.ledge });
}

function applyMishap(play: RoutePlay, slip: Slip, effect: MishapEffect): void {
  const terrain = Terrain.of(play);
  const { climber, square } = slip;
  switch (effect.kind) {
    case "hold":
    case "poorHold":
      if (effect.kind === "hold") climber.hold = effect.bonus;
      else climber.dcRaise = effect.by;
      if (effect.catchDc !== null) slip.catchDc = terrain.dc(effect.catchDc);
      return;
    case "ledge":
      slip.ledge = { statistic: effect.skill, dc: terrain.dc(effect.dc) };
      return;
    case "rockslide":
      return rockslide(play, slip, effect);
    case "raise": {
      const holdsBelow = terrain.below(square).filter((id) => terrain.square(id).kind === "hold");
      const squares = effect.where === "here" ? [square] : holdsBelow;
      for (const id of squares) raise(play, id, effect.by);
      if (squares.length > 0) logEvent(play, { kind: "raise", squares, by: effect.by });
      return;
    }
    case "collapse":
      slip.isFalling = true;
      slip.catchDc = terrain.dc(effect.catchDc);
      if (terrain.mark(square).ruined) return;
      markSquare(play, square, { ruined: true });
      raise(play, square, effect.by);
      logEvent(play, { kind: "ruin", square, by: effect.by });
  }
}

function raise(play: RoutePlay, id: number, by: number): void {
  markSquare(play, id, { raisedBy: (Terrain.of(play).mark(id).raisedBy ?? 0) + by });
}

function rockslide(play: RoutePlay, slip: Slip, slide: Extract<MishapEffect, { kind: "rockslide" }>): void {
  const { definition, state, context } = play;
  const below = Terrain.of(play)
    .below(slip.square)
    .flatMap((id) => state.climbers.filter((one) => one.place === id && !isDead(play, one)));
  const victims = slide.on === "nearest" ? below.slice(0, 1) : below;
  if (victims.length === 0) return;

  // One roll serves everyone, as at a table.
  const amount = (state.rules.game?.damage && slide.severity) ?? slide.damage;
  const formula = diceFor(amount, definition.level ?? 1, state.rules);
  const thrown = throwDamage(play, slide.type, formula, state.rules);
  const blow = { damage: { type: slide.type, amount: amountOf(thrown) }, ...keptDice([thrown]) };
  const attack = Terrain.of(play).attack(slide.attack);
  for (const victim of victims) {
    const { actor } = victim;
    const character = context.character(actor);
    const defence = character?.defences?.[slide.save];
    if (typeof defence !== "number") {
      const dc = attack + SAVE_DC_OVER_ATTACK;
      requestRoll(play, {
        kind: "save",
        actor,
        cause: slip.climber.actor,
        statistic: slide.save,
        dc,
        ...blow,
      });
      continue;
    }
    const { roll, dice } = throwAttack(play, attack + (character?.attackRule?.().bonus ?? 0), null);
    logThrow(play, dice, victim);
    const hit = attackHits(roll, defence);
    logEvent(play, { kind: "attack", actor, total: roll.total, hit });
    if (hit) strike(play, victim, blow.damage, blow.dice);
  }
}

function isDead({ state }: RoutePlay, climber: Climber): boolean {
  return inabilityOf(state, climber) === "dead";
}

function strike(play: RoutePlay, climber: Climber, damage: Damage, dice: Throw[] = []): void {
  logEvent(play, { kind: "struck", actor: climber.actor, amount: damage.amount });
  logEffects(play, [{ kind: "rolledDamage", damage: [damage], ...keptDice(dice) }], climber);
}

function loseHold(play: RoutePlay, { climber, square, skill, catchDc }: Slip): void {
  const { actor } = climber;
  const dc = catchDc ?? Terrain.of(play).catchDc(square);
  if (dc === null) return dangle(play, climber);
  requestRoll(play, {
    kind: "catch",
    actor,
    cause: actor,
    statistic: play.definition.catchHold?.skill ?? skill,
    dc,
  });
}

/** A climber who has failed to catch hold has only their partner left. */
function dangle(play: RoutePlay, climber: Climber): void {
  const { tether } = play.definition;
  const dc = holdingDc(play, climber);
  if (!tether || dc === null || !climber.tiedTo) return fall(play, climber);
  requestRoll(play, {
    kind: "partner",
    actor: climber.tiedTo,
    cause: climber.actor,
    statistic: tether.skill,
    dc,
  });
}

export function failRequest(
  play: RoutePlay,
  { kind, cause, statistic, damage, dice }: RouteRequest,
  roller: Climber,
): void {
  const { place } = roller;
  if (kind === "save" && damage && !isDead(play, roller)) strike(play, roller, damage, dice);
  if (kind === "catch") dangle(play, roller);
  if (kind === "ledge" && typeof place === "number") {
    loseHold(play, { climber: roller, square: place, skill: statistic, isFalling: true });
  }
  if (kind !== "partner") return;

  const dangling = climberOf(play.state, cause);
  if (dangling) fall(play, dangling);
  // A partner on safe ground loses their grip, but is not dragged off.
  if (typeof place === "number" && Terrain.of(play).square(place).kind !== "ground") fall(play, roller);
}

function fall(play: RoutePlay, climber: Climber): void {
  const { actor, place: from } = climber;
  if (typeof from !== "number") return;
  const { hurts, outcomes } = play.definition.fall;
  const { to, feet } = Terrain.of(play).landingFrom(from);
  logEvent(play, { kind: "fall", actor, from, to, feet });
  const damage: Outcome[] = hurts && feet > 0 ? [{ kind: "fall", feet }] : [];
  if (!isDead(play, climber)) logEffects(play, [...damage, ...outcomes], climber);
  displace(play, climber, to);
}
