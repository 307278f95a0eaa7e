// Brings a ledger into line with the consequences that should stand. What differs from what was done becomes its jobs.
import { ruleSetFor } from "../rulesets/index.js";
import { diceFor } from "./damage.js";
import { rollFormula } from "../dice.js";
import { type Due, duesOf, subjectOf, pair, newEntry, withGoal, makeFinal } from "./dues.js";
import { type Consequence, type Effect, isPerCharacter } from "./effects.js";
import { type Ledger, type LedgerEntry, statusOf } from "./ledger.js";
import { sharesTarget } from "./overlaps.js";
import { amountOf, keptDice, throwDamage } from "./throwing.js";
import { XP } from "./xp.js";
import type { Context } from "./context.js";

/** Those that no correction can reach are kept for a while, for the buttons on their cards. */
const FINAL_EFFECTS_KEPT = 50;

function diceOf({ effect, source }: Due, context: Context): string | undefined {
  const { level = 1, rules = context.rules } = source;
  if (effect.kind === "fall") return ruleSetFor(rules).fallDamage(effect.feet);
  return effect.kind === "damage" ? diceFor(effect.amount, level, rules) : undefined;
}

type Rolled = Pick<LedgerEntry, "damage" | "dice" | "isSecret">;

function rollDamage(id: number, due: Due, context: Context): Rolled {
  const { effect, source, actors } = due;
  const isUnseen = (): boolean => !!source.isSecret || !context.character(actors[0] ?? "")?.inParty;
  if (effect.kind === "rolledDamage")
    return { damage: effect.damage, ...(effect.dice && isUnseen() && { isSecret: true }) };
  const formula = diceOf(due, context);
  if (formula === undefined) return {};
  const type = effect.kind === "damage" ? effect.type : "bludgeoning";
  const of = effect.kind === "fall" ? "fall" : type;
  const thrown = throwDamage({ context, throwsMade: 0 }, of, formula, source.rules ?? context.rules);
  const { dice } = keptDice([{ ...thrown, id: `effect${id}` }]);
  const isSecret = context.isRollSecret || isUnseen() || undefined;
  return { damage: [{ type, amount: amountOf(thrown) }], ...(dice && { dice, isSecret }) };
}

/** A fall that is too short to hurt does not floor anyone either. */
function withoutHarmlessFalls<C>(consequences: Consequence<C>[], context: Context): Consequence<C>[] {
  return consequences.map((source) => {
    if (!source.effects.some(({ kind }) => kind === "fall")) return source;
    const { fallDamage } = ruleSetFor(source.rules ?? context.rules);
    const hurts = (effect: Effect): boolean =>
      effect.kind !== "fall" || rollFormula(fallDamage(effect.feet), (faces) => faces) > 0;
    return { ...source, effects: source.effects.filter(hurts) };
  });
}

/** For an entry whose effect is not among those that should stand. */
function release(entry: LedgerEntry, consequences: Consequence[]): LedgerEntry {
  const listed = consequences.filter(({ cause }) => cause === entry.cause);
  if (listed.length === 0) return makeFinal(entry);
  const hasRunItsCourse =
    entry.isTemporary &&
    entry.goal !== "undo" &&
    listed.some(({ actors }) => actors.some((actor) => entry.actors.includes(actor)));
  return withGoal(entry, hasRunItsCourse ? "end" : "undo");
}

function pruned(entries: LedgerEntry[]): LedgerEntry[] {
  const isSettled = (entry: LedgerEntry): boolean =>
    entry.cause === null && !["applying", "undoing", "failed", "stuck"].includes(statusOf(entry));
  const forgotten = new Set(entries.filter(isSettled).slice(0, -FINAL_EFFECTS_KEPT));
  return entries.filter((entry) => !forgotten.has(entry));
}

/** Those that were done before one that now comes first, and sets the same thing. */
function outOfOrder(pairs: [Due, LedgerEntry | undefined][], entries: LedgerEntry[]): Set<LedgerEntry> {
  if (!pairs.some(([due]) => due.source.mayMove)) return new Set();
  const places = new Map(entries.map((entry, place) => [entry, place]));
  const standing = pairs.flatMap(([{ source }, entry]) =>
    entry?.goal === "apply" ? { entry, place: places.get(entry) ?? 0, mayMove: source.mayMove } : [],
  );
  let latest = -1;
  const moved = standing.filter((one, index) => {
    latest = Math.max(latest, one.place);
    return (
      one.place < latest &&
      standing
        .slice(0, index)
        .some(
          (other) =>
            other.place > one.place && (one.mayMove || other.mayMove) && sharesTarget(other.entry, one.entry),
        )
    );
  });
  return new Set(moved.map(({ entry }) => entry));
}

export function reconcile(ledger: Ledger, consequences: Consequence[], context: Context): Ledger {
  const pairs = pair(duesOf(withoutHarmlessFalls(consequences, context)), ledger.effects);
  const paired = new Set(pairs.map(([, entry]) => entry));
  const leaving = ledger.effects.filter((entry) => !paired.has(entry) && entry.goal === "apply");
  let { nextEffectId } = ledger;

  const arrive = (due: Due, entry: LedgerEntry | undefined): LedgerEntry | undefined => {
    const name = isPerCharacter(due.effect) ? context.character(due.actors[0] ?? "")?.name : "";
    if (name === undefined) return undefined;
    const kept = entry ?? newEntry(nextEffectId++, due);
    const rolled = entry?.damage ? {} : rollDamage(kept.id, due, context);
    const arrived = { command: context.commandId, ...kept, name, ...rolled };
    // The GM ruled on this character's award, or damage from this cause, whatever a correction makes of its amount.
    const isTheirs = (one: LedgerEntry): boolean => subjectOf(one) === subjectOf(due);
    const replaced =
      due.cause === XP
        ? ledger.effects.findLast(isTheirs)
        : arrived.damage && leaving.find((one) => one.damage && isTheirs(one));
    return {
      ...withGoal(arrived, "apply"),
      ...(replaced && { isWaived: replaced.isWaived, isHalved: replaced.isHalved }),
    };
  };

  const arrivals = new Map<number, LedgerEntry>();
  const inOrder: LedgerEntry[] = [];
  const moved = outOfOrder(pairs, ledger.effects);
  for (const [due, entry] of pairs) {
    const isOvertaken =
      entry?.done && (moved.has(entry) || inOrder.some((earlier) => sharesTarget(earlier, entry)));
    const arrived = entry?.goal === "apply" ? entry : arrive(due, entry);
    if (!arrived || (arrived === entry && !isOvertaken)) continue;
    const done = arrived.done && isOvertaken ? { ...arrived.done, isStale: true } : arrived.done;
    arrivals.set(arrived.id, { ...arrived, done });
    if (due.source.isInOrder) inOrder.push(arrived);
  }

  const rest = ledger.effects
    .filter(({ id }) => !arrivals.has(id))
    .map((entry) => (paired.has(entry) ? entry : release(entry, consequences)));
  return { ...ledger, effects: pruned([...rest, ...arrivals.values()]), nextEffectId };
}

/** What the GM's Undo of this entry means to its trial, if anything. */
export function undoCommandFor<Command>(
  { effects }: Ledger,
  entry: LedgerEntry,
  consequences: Consequence<Command>[],
): Command | undefined {
  return pair(duesOf(consequences), effects).find(([, one]) => one === entry)?.[0].source.undoCommand;
}
