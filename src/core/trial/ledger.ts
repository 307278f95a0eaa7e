// Foundry has no transactions, so a trial keeps a ledger of the commands that it has
// taken and of how far each of their effects has got.
import * as v from "valibot";
import { fields, figure, identifier, oneOf } from "../schema.js";
import {
  type Bookkeeping,
  type Change,
  changeSchema,
  type Deed,
  type Effect,
  effectSchema,
  isDeed,
  showCard,
} from "./effects.js";
import { type Refusal, refuse } from "./refusals.js";

export const EFFECT_STATUSES = [
  "pending",
  "started",
  "done",
  /** The system cannot apply it, so the GM does. */
  "manual",
  /** It failed or was interrupted, and waits for the GM to apply or skip it. */
  "held",
  /** The GM skipped it or undid it. */
  "skipped",
] as const;

const entrySchema = fields({
  id: figure,
  effect: effectSchema,
  status: oneOf(EFFECT_STATUSES),
  changes: v.array(changeSchema),
  error: v.nullable(v.string()),
});
export type LedgerEntry = v.InferOutput<typeof entrySchema>;

export const ledgerSchema = fields({
  commandIds: v.array(identifier),
  effects: v.array(entrySchema),
  nextEffectId: figure,
});
export type Ledger = v.InferOutput<typeof ledgerSchema>;

/** The GM's last word on an effect. */
export const EFFECT_OVERRIDES = ["applyEffect", "skipEffect", "halveEffect", "undoEffect"] as const;

export const effectCommandSchema = fields({
  type: oneOf(EFFECT_OVERRIDES),
  effect: figure,
});
export type EffectCommand = v.InferOutput<typeof effectCommandSchema>;

export type Undo = Extract<Deed, { kind: "undo" }>;

export const EMPTY_LEDGER: Ledger = { commandIds: [], effects: [], nextEffectId: 1 };

// Retries come within seconds and undos within an evening, so older records can go.
const COMMANDS_KEPT = 100;
const SETTLED_EFFECTS_KEPT = 50;

export function rememberCommand(ledger: Ledger, commandId: string): Ledger {
  return { ...ledger, commandIds: [...ledger.commandIds, commandId].slice(-COMMANDS_KEPT) };
}

export function addEffects(ledger: Ledger, effects: Effect[]): Ledger {
  const added = effects.map((effect, index): LedgerEntry => {
    return { id: ledger.nextEffectId + index, effect, status: "pending", changes: [], error: null };
  });
  const settled = ledger.effects.filter((entry) => !isOpen(entry) && !isOnLoan(entry));
  const forgotten = new Set(settled.slice(0, -SETTLED_EFFECTS_KEPT));
  return {
    ...ledger,
    effects: [...ledger.effects.filter((entry) => !forgotten.has(entry)), ...added],
    nextEffectId: ledger.nextEffectId + effects.length,
  };
}

export function isOpen({ status }: LedgerEntry): boolean {
  return status === "pending" || status === "started" || status === "held";
}

function isOnLoan({ effect, status }: LedgerEntry): boolean {
  return isDeed(effect) && effect.lent === true && status !== "skipped";
}

/** Undoes what was only held until the trial's end. */
export function giveBack(ledger: Ledger): Ledger {
  return ledger.effects.filter(isOnLoan).reduce(wearOff, ledger);
}

function wearOff(ledger: Ledger, entry: LedgerEntry): Ledger {
  return takeBack(ledger, { ...entry, changes: entry.changes.filter(wearsOff) });
}

function wearsOff(change: Change): boolean {
  return !("lasting" in change && change.lasting);
}

/** What is left to undo when a trial's document is gone: the undos that were waiting, and its loans, last first. */
export function undosOwed({ effects }: Ledger): Undo[] {
  const waiting = effects.flatMap(({ effect, status }) =>
    effect.kind === "undo" && status === "pending" ? effect : [],
  );
  const loans = effects.filter(isOnLoan).toReversed();
  return [
    ...waiting,
    ...loans.flatMap(({ effect, changes }) =>
      isDeed(effect) ? undoOf(effect, changes.filter(wearsOff)) : [],
    ),
  ];
}

function takeBack(ledger: Ledger, { id, effect, status, changes }: LedgerEntry): Ledger {
  const skipped = report(ledger, id, { status: "skipped", changes: [], error: null });
  if (!isDeed(effect)) return skipped;
  // What the GM took from a character by hand, they are reminded to give back by hand.
  const wasTaken = changes.length > 0 || (status === "manual" && effect.name !== "");
  return wasTaken ? addFirst(skipped, undoOf(effect, changes)) : skipped;
}

/** An undo goes before what is waiting, which may give the same condition again. */
function addFirst(ledger: Ledger, effect: Effect): Ledger {
  const { effects, ...rest } = addEffects(ledger, [effect]);
  const next = effects.findIndex(({ status }) => status === "pending");
  return { ...rest, effects: [...effects.slice(0, next), ...effects.slice(-1), ...effects.slice(next, -1)] };
}

export function keepBooks(ledger: Ledger, task: Bookkeeping): Ledger {
  if (task.kind === "giveBack") return giveBack(ledger);
  const entries = ledger.effects.filter(({ effect }) => isDeed(effect) && effect.occasion === task.occasion);
  if (task.kind === "restore") {
    const skipped = entries.filter(({ status }) => status === "skipped");
    return skipped.reduce((next, { id }) => report(next, id, { status: "pending" }), ledger);
  }
  return entries.filter(isRetractable).reduce(task.woreOff ? wearOff : takeBack, ledger);
}

/** Takes back every deed from that effect on. */
export function takeBackFrom(ledger: Ledger, first: number): Ledger {
  const entries = ledger.effects.filter(
    ({ id, effect }) => id >= first && isDeed(effect) && effect.kind !== "undo",
  );
  return entries
    .filter((entry) => entry.status === "pending" || isRetractable(entry))
    .reduce(takeBack, ledger);
}

function isRetractable(entry: LedgerEntry): boolean {
  const { status, changes } = entry;
  // Effects run in order, so one that still waits was asked for after the retraction, and replaces what it takes back.
  if (status === "pending" || status === "skipped") return false;
  // What cannot be undone, such as a macro, stays done, and so is not done again.
  return status !== "done" || changes.length > 0 || isOnLoan(entry);
}

export function undoOf({ card, actors, name }: Deed, changes: Change[]): Undo {
  return { kind: "undo", card, actors, name, changes };
}

export function startEffect(ledger: Ledger, id: number): Ledger {
  return amend(ledger, id, { status: "started" });
}

/** `changes` is null when the system could not apply the effect. */
export function finishEffect(ledger: Ledger, id: number, changes: Change[] | null): Ledger {
  return report(ledger, id, changes ? { status: "done", changes } : { status: "manual" });
}

/** `error` is null when the effect was interrupted, so that nobody knows whether it ran. */
export function holdEffect(ledger: Ledger, id: number, error: string | null): Ledger {
  return report(ledger, id, { status: "held", error });
}

export function forgetEffect(ledger: Ledger, id: number): Ledger {
  return { ...ledger, effects: ledger.effects.filter((entry) => entry.id !== id) };
}

export function overrideEffect(
  ledger: Ledger,
  command: EffectCommand,
): { ok: true; ledger: Ledger } | Refusal {
  const entry = ledger.effects.find(({ id }) => id === command.effect);
  if (!entry || !overridesFor(entry).includes(command.type)) return refuse("alreadySettled");

  const { id, effect, changes } = entry;
  const status = command.type === "applyEffect" ? "pending" : "skipped";
  const next = report(ledger, id, { status, changes: [], error: null });
  if (!isDeed(effect) || command.type === "applyEffect" || command.type === "skipEffect")
    return { ok: true, ledger: next };

  const undone = changes.length > 0 ? addEffects(next, [undoOf(effect, changes)]) : next;
  if (command.type === "undoEffect" || effect.kind !== "damage") return { ok: true, ledger: undone };
  const damage = effect.damage.map((part) => ({ ...part, amount: Math.floor(part.amount / 2) }));
  return { ok: true, ledger: addEffects(forgetEffect(undone, id), [{ ...effect, damage, halved: true }]) };
}

/** What the GM may do about an effect now. */
export function overridesFor({ effect, status, changes }: LedgerEntry): EffectCommand["type"][] {
  if (status === "held") return ["applyEffect", "skipEffect"];
  if (effect.kind === "undo") return [];
  const half = effect.kind === "damage" && !effect.halved ? (["halveEffect"] as const) : [];
  if (status === "skipped") return ["applyEffect", ...half];
  return status === "done" && changes.length > 0 ? [...half, "undoEffect"] : [];
}

function amend(ledger: Ledger, id: number, amendment: Partial<LedgerEntry>): Ledger {
  const effects = ledger.effects.map((entry) => (entry.id === id ? { ...entry, ...amendment } : entry));
  return { ...ledger, effects };
}

/** Amends an entry, and has its card redrawn to say so. */
function report(ledger: Ledger, id: number, amendment: Partial<LedgerEntry>): Ledger {
  const entry = ledger.effects.find((candidate) => candidate.id === id);
  if (!entry) return ledger;
  return addEffects(amend(ledger, id, amendment), [showCard(entry.effect.card)]);
}
