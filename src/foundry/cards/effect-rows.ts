// Shows what became of damage and outcomes, with the GM's buttons to apply, skip or undo it.
import { blowsOf, type Damage } from "../../core/trial/damage.js";
import { changesAnything, isDamage, isPerCharacter } from "../../core/trial/effects.js";
import { damageOf, type EffectStatus, type LedgerEntry, statusOf } from "../../core/trial/ledger.js";
import { overridesFor } from "../../core/trial/overrides.js";
import type { Outcome } from "../../core/trial/outcomes.js";
import { type DamageResult, reasonsOf } from "../../core/trial/results.js";
import { worldPreset } from "../../systems/generic/world-preset.js";
import { coinText } from "../../systems/purses.js";
import { listOf, localize } from "../../text.js";
import { describeOutcome } from "../outcomes/registry.js";
import { findActor } from "../trial/document.js";
import type { PromptPanel } from "../trial/features.js";
import { liveTrials } from "../trial/history.js";
import { openTrialOf } from "../trial/reading.js";
import { tasks } from "../trial/tasks.js";
import type { Panel } from "../ui/templates.js";

const ROWS_SHOWN = 4;

interface EffectRow {
  id: number;
  status: EffectStatus;
  text: string;
  note: string;
  overrides: { type: string; label: string }[];
}

function describeDamage(damage: Damage[]): string {
  // Many rounds of ongoing damage are told as their sum.
  const total = damage.reduce((sum, { amount }) => sum + amount, 0);
  const told =
    blowsOf(damage).length > 1 ? damage.slice(0, 1).map(({ type }) => ({ type, amount: total })) : damage;
  const parts = told.map(({ type, amount }) => {
    return localize("TRIALS.Effect.damagePart", { amount, type: localize(`TRIALS.DamageType.${type}`) });
  });
  return localize("TRIALS.Effect.damageTotal", { parts: listOf(parts) });
}

/** What anyone who saw it may be told. */
export function describeDamageResult({ damage, fate }: DamageResult): string {
  if (damage.length === 0) return localize("TRIALS.Effect.unharmed");
  return localize(`TRIALS.DamageFate.${fate}`, { damage: describeDamage(damage) });
}

function describeDone(outcome: Outcome, name: string): string {
  if (outcome.kind === "xp") return localize("TRIALS.Effect.xp", { name, amount: outcome.amount });
  const text = describeOutcome(outcome, game.user.isGM);
  return name ? localize("TRIALS.Effect.befell", { name, outcome: text }) : text;
}

function describe(entry: LedgerEntry, status: EffectStatus): string {
  const { effect, done } = entry;
  const name = entry.name || (isPerCharacter(effect) && findActor(entry.actors[0] ?? "")?.name) || "";
  if (effect.kind === "revert") return localize("TRIALS.Effect.undo", { name });
  if (effect.kind === "task") return localize(tasks.get(effect.task)?.label ?? effect.task, { name });
  if (effect.kind === "payment")
    return localize(`TRIALS.Coin.${effect.toll === undefined ? "pays" : "paysToll"}`, {
      name,
      amount: coinText(effect.amount),
    });
  if (!isDamage(effect)) return describeDone(effect, name);
  if (status !== "applied" || !changesAnything(done?.changes)) {
    const dealt = damageOf({ ...entry, isWaived: false });
    return localize("TRIALS.Effect.damage", { name, damage: describeDamage(dealt) });
  }
  const amount = (done?.changes ?? []).reduce(
    (sum, change) => sum + ("by" in change ? Math.abs(change.by) : 0),
    0,
  );
  const { toughness, countsUp, units } = worldPreset().health;
  const unit = units?.at(amount === 1 ? 0 : -1);
  if (unit)
    return localize(`TRIALS.Effect.${countsUp ? "markedUnits" : "lostUnits"}`, { name, amount, unit });
  if (!toughness && !countsUp) return localize("TRIALS.Effect.lost", { name, amount });
  return localize(`TRIALS.Wounded.${amount > 1 ? "many" : amount > 0 ? "one" : "none"}`, { name, amount });
}

/** A player is told nothing of its targets. */
function reasonsText(entry: LedgerEntry): string {
  const reasons = reasonsOf(entry).filter(({ unchanged }) => game.user.isGM || unchanged !== "failed");
  const texts = reasons.map(({ unchanged, name = "" }) =>
    localize(`TRIALS.Unchanged.${unchanged}`, { name }),
  );
  return [...new Set(texts)].join(" ");
}

function noteOn(entry: LedgerEntry, status: EffectStatus): string {
  const { done, failure } = entry;
  if (status === "failed" && failure?.error)
    return localize("TRIALS.Effect.failed", { error: failure.error });
  if (status === "stuck" && done?.changes?.some((change) => "hasChanged" in change))
    return localize("TRIALS.Effect.changedSince");
  if (status === "applied" && entry.isBeforeReset && changesAnything(done?.changes))
    return localize("TRIALS.Effect.beforeReset");
  const reasons = status === "applied" ? reasonsText(entry) : "";
  if (!reasons) return localize(`TRIALS.EffectStatus.${status}`);
  return localize(changesAnything(done?.changes) ? "TRIALS.Effect.partly" : "TRIALS.Effect.nothing", {
    reasons,
  });
}

/** These wait for the GM. */
function isForGm(status: EffectStatus): boolean {
  return status === "failed" || status === "stuck";
}

function rowsFor(entry: LedgerEntry): EffectRow[] {
  const { id, effect, done } = entry;
  const status = statusOf(entry);
  // Of what was done before this ledger was kept, nothing is known.
  const isQuiet = status === "undone" || done?.at === 0 || effect.kind === "revert";
  if (isQuiet && !isForGm(status)) return [];

  const text = describe(entry, status);
  if (!game.user.isGM) {
    const isTheirs =
      status === "applied" &&
      !entry.isBeforeReset &&
      entry.name !== "" &&
      findActor(entry.actors[0] ?? "")?.isOwner;
    const note = reasonsText(entry) && noteOn(entry, status);
    return isTheirs ? [{ id, status, text, note, overrides: [] }] : [];
  }
  // One button serves all that cannot be taken back.
  const overrides = (status === "stuck" ? [] : overridesFor(entry)).map((type) => ({
    type,
    label: localize(`TRIALS.Override.${type}`),
  }));
  return [{ id, status, text, note: noteOn(entry, status), overrides }];
}

function stuckIn(rows: EffectRow[]): EffectRow | undefined {
  return rows.find(({ status }) => status === "stuck");
}

export function effectsPanel(entries: LedgerEntry[]): Panel | null {
  const rows = entries.flatMap(rowsFor);
  // A long list is folded away, unless something in it waits for the GM.
  const isFolded =
    rows.length > ROWS_SHOWN && rows.every(({ status }) => !isForGm(status) && status !== "manual");
  return rows.length > 0
    ? { template: "trial/effects", context: { rows, isFolded, stuck: stuckIn(rows) } }
    : null;
}

/** Asks the GM about each effect that failed or was cut short, and each that cannot be taken back. */
export function heldEffectPrompts(): PromptPanel[] {
  if (!game.user.isGM) return [];
  return liveTrials().flatMap((handle) => {
    const opened = openTrialOf(handle);
    const held = opened.ok ? opened.value.ledger.effects.filter((entry) => isForGm(statusOf(entry))) : [];
    if (held.length === 0) return [];
    const { uuid, name } = handle.document;
    const keys = held.map((entry) => `${uuid}.${entry.id}.${statusOf(entry)}`);
    const rows = held.flatMap(rowsFor);
    return { template: "trial/held-effects", context: { uuid, name, rows, stuck: stuckIn(rows) }, keys };
  });
}
