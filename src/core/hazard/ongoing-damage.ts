// The damage that an ailment deals as it runs its course.
import { type Damage, diceFor } from "../trial/damage.js";
import type { Effect } from "../trial/effects.js";
import type { DamageType } from "../trial/names.js";
import { amountOf, keptDice, throwDamage } from "../trial/throwing.js";
import type { HarmOf } from "./fields/harms.js";
import { addNote, logEffects } from "./reports.js";
import type { HazardPlay } from "./site.js";
import type { Ailment } from "./state-fields/ailment.js";

const SHARES = { full: 1, byDegree: 1, half: 0.5, double: 2 };

type RolledDamage = Extract<Effect, { kind: "rolledDamage" }>;

/** Rolls it now, so that it is the same whenever it is dealt. */
export function rollHarm(
  play: HazardPlay,
  kind: Omit<Damage, "amount">,
  amount: string,
  share = 1,
): RolledDamage {
  const { rules } = play.context;
  const thrown = throwDamage(play, kind.type, diceFor(amount, play.definition.level, rules), rules);
  const damage = [{ ...kind, amount: Math.floor(share * amountOf(thrown)) }];
  return { kind: "rolledDamage", damage, ...keptDice([thrown]) };
}

export function hurt(
  play: HazardPlay,
  { actor, harm }: Ailment,
  { type, amount }: { type: DamageType; amount: string },
): void {
  const card = addNote(play, "hurt", { actor, harm });
  const share = harm.kind === "ongoing" ? SHARES[harm.share] : 1;
  logEffects(play, [rollHarm(play, { type, ongoing: true }, amount, share)], card, [actor]);
}

/** The rounds after these share one line of the card, and one write to the sheet. */
const ROUNDS_TOLD = 20;
/** An hour of it takes more hit points than any character has. */
const MOST_ROUNDS_OWED = 600;

/** Each round is a part of its own, since a resistance counts against each. */
export function hurtForRounds(
  play: HazardPlay,
  ailment: Ailment,
  harm: HarmOf<"ongoing">,
  rounds: number,
): void {
  for (let round = 0; round < Math.min(rounds, ROUNDS_TOLD); round++) hurt(play, ailment, harm);
  if (rounds <= ROUNDS_TOLD) return;
  const damage = Array.from(
    { length: Math.min(rounds, MOST_ROUNDS_OWED) - ROUNDS_TOLD },
    () => rollHarm(play, { type: harm.type, ongoing: true }, harm.amount, SHARES[harm.share]).damage,
  ).flat();
  const { actor } = ailment;
  logEffects(play, [{ kind: "rolledDamage", damage }], addNote(play, "hurt", { actor, harm }), [actor]);
}
