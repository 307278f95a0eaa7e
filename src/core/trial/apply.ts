import * as v from "valibot";
import { check, fields, notEmpty, text } from "../schema.js";
import type { Consequence } from "./effects.js";
import { type Ledger, type LedgerEntry, mapEntries, rememberCommand } from "./ledger.js";
import { type EffectCommand, effectCommandSchema, override, overridesFor } from "./overrides.js";
import { makeFinal } from "./dues.js";
import { reconcile, undoCommandFor } from "./reconcile.js";
import { type Refusal, refuse, refuseMalformed } from "./refusals.js";
import type { Context } from "./context.js";
import type { StoredTrial } from "./storage.js";
import { consequencesOf, type Engine, type Trial } from "./trial.js";
import { closeAward, xpOwed } from "./xp.js";

export type Applied<T> = { ok: true; trial: T } | Refusal;

/** The rules make longer ids out of a command's, and those too must fit in the stored state. */
const LONGEST_ID = 100;
const commandIdSchema = fields({ id: v.pipe(text(LONGEST_ID), notEmpty) });
const secretSchema = v.object({ roll: v.object({ secret: v.literal(true) }) });
const ruledSchema = v.object({ roll: v.object({ ruled: v.string() }) });

/** Applies a command from an untrusted sender, at most once: a repeat gives back the very same trial. */
export function applyCommand<D, S, C extends { type: string }, Known extends Context>(
  engine: Engine<D, S, C, Known>,
  trial: StoredTrial<D, S>,
  input: unknown,
  context: Known,
): Applied<StoredTrial<D, S>> {
  const named = check(commandIdSchema, { id: context.commandId });
  if (!named.ok) return refuseMalformed(named.problems);
  if (trial.ledger.commandIds.includes(context.commandId)) return { ok: true, trial };

  const changed = v.is(effectCommandSchema, input)
    ? overrideEffect(engine, trial, input, context)
    : applyRules(engine, trial, input, context);
  if (!changed.ok) return changed;
  const ledger = rememberCommand(changed.trial.ledger, context.commandId);
  const after = { ...changed.trial, ledger };
  return { ok: true, trial: settle(engine, trial, after, withSecrecy(context, input)) };
}

export function withSecrecy(context: Context, command: unknown): Context {
  return { ...context, isRollSecret: v.is(secretSchema, command) };
}

function applyRules<D, S, C extends { type: string }, Known extends Context>(
  engine: Engine<D, S, C, Known>,
  trial: StoredTrial<D, S>,
  input: unknown,
  context: Known,
): Applied<StoredTrial<D, S>> {
  const checked = check(engine.commandSchema, input);
  if (!checked.ok) return refuseMalformed(checked.problems);
  const command = checked.value;
  if (!context.senderIsGm && !engine.playerCommands.includes(command.type)) return refuse("gmOnly");
  if (!context.senderIsGm && !context.isRuledByGm && v.is(ruledSchema, command)) return refuse("gmOnly");

  const next = transition(engine, trial, command, context);
  if (!next.ok) return next;
  let { ledger } = trial;
  if (command.type === "awardXp") {
    if (xpOwed(engine.reward?.(trial) ?? null, ledger) === 0) return refuse("noXpDue");
    ledger = { ...ledger, xp: { ...ledger.xp, isAwarded: true } };
  }
  // What an earlier playing did stays done, and nothing in the next can reach it.
  if (command.type === "reset")
    ledger = mapEntries(closeAward(ledger), (entry) => ({ ...makeFinal(entry), isBeforeReset: true }));
  return { ok: true, trial: { ...next.trial, ledger } };
}

/** Runs the rules on a working copy, so that `before` is never changed. */
export function transition<D, S, C extends { type: string }, Known extends Context>(
  engine: Engine<D, S, C, Known>,
  before: Trial<D, S>,
  command: C,
  context: Known,
): Applied<Trial<D, S>> {
  const state = before.state && { ...before.state, ...engine.copyParts?.(before.state) };
  const play = { definition: before.definition, state, before, context, idsMade: 0, throwsMade: 0 };
  const refusal = engine.transition(play, command);
  return refusal ?? { ok: true, trial: { definition: play.definition, state: play.state } };
}

function overrideEffect<D, S, C extends { type: string }, Known extends Context>(
  engine: Engine<D, S, C, Known>,
  trial: StoredTrial<D, S>,
  { type, effect: id }: EffectCommand,
  context: Known,
): Applied<StoredTrial<D, S>> {
  if (!context.senderIsGm) return refuse("gmOnly");
  const entry = trial.ledger.effects.find((one) => one.id === id);
  if (!entry || !overridesFor(entry).includes(type)) return refuse("alreadySettled");
  const meant = type === "undoEffect" && undoCommandFor(trial.ledger, entry, consequencesOf(engine, trial));
  const change = (one: LedgerEntry): LedgerEntry => (meant ? { ...one, goal: "undo" } : override(one, type));
  // One OK serves for all that could not be taken back, such as a whole party's rest.
  const isMeant = (one: LedgerEntry): boolean =>
    one === entry || (type === "noteEffect" && overridesFor(one).includes(type));
  const next = { ...trial, ledger: mapEntries(trial.ledger, (one) => (isMeant(one) ? change(one) : one)) };
  return meant ? applyRules(engine, next, meant, context) : { ok: true, trial: next };
}

/** Lists the effects and the cards that a change calls for. */
export function settle<D, S, C extends { type: string }>(
  engine: Engine<D, S, C, never>,
  before: StoredTrial<D, S>,
  after: StoredTrial<D, S>,
  context: Context,
  more: Consequence[] = [],
): StoredTrial<D, S> {
  const ledger = reconcile(after.ledger, [...consequencesOf(engine, after), ...more], context);
  const [then, now] = [engine.cards(before), engine.cards(after)];
  const isNews = (key: string): boolean => !isSame(now[key], then[key]);
  const keys = [...Object.keys(now).filter(isNews), ...cardsReporting(before.ledger, ledger)];
  const cards = { ...ledger.cards, ...Object.fromEntries(keys.map((key) => [key, context.commandId])) };
  return { ...after, ledger: { ...ledger, cards } };
}

/** Quick for a long log, whose entries a command leaves as the very same objects. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  const [a, b] = [one, other] as [Record<string, unknown>, Record<string, unknown>];
  return (
    Object.keys(a).every((key) => isSame(a[key], b[key])) &&
    Object.keys(b).every((key) => key in a || b[key] === undefined)
  );
}

/** A card says what its effects came to. */
function cardsReporting(before: Ledger, after: Ledger): string[] {
  const earlier = new Map(before.effects.map((entry) => [entry.id, entry]));
  const facts = ["goal", "isWaived", "isHalved"] as const;
  return after.effects
    .filter((entry) => facts.some((fact) => earlier.get(entry.id)?.[fact] !== entry[fact]))
    .map(({ card }) => card);
}
