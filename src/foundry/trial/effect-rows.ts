// Shows what became of damage and XP, with the GM's buttons to apply, skip or undo it.
import type { CharacterEffect, Damage } from "../../core/trial/effects.js";
import { type LedgerEntry, overridesFor } from "../../core/trial/ledger.js";
import { listOf, localize } from "../../text.js";
import { findActor } from "./document.js";
import { allHosts, openHost, type Panel, type PromptPanel } from "./features.js";

interface EffectRow {
  id: number;
  status: LedgerEntry["status"];
  text: string;
  note: string;
  overrides: { type: string; label: string }[];
}

export function describeDamage(damage: Damage[]): string {
  const parts = damage.map(({ type, amount }) => {
    return localize("TRIALS.Effect.damagePart", { amount, type: localize(`TRIALS.DamageType.${type}`) });
  });
  return localize("TRIALS.Effect.damageTotal", { parts: listOf(parts) });
}

function describe(effect: CharacterEffect, { status, changes }: LedgerEntry): string {
  const { name } = effect;
  if (effect.kind === "xp") return localize("TRIALS.Effect.xp", { name, amount: effect.amount });
  if (effect.kind === "undo") return localize("TRIALS.Effect.undo", { name });
  if (status !== "done")
    return localize("TRIALS.Effect.damage", { name, damage: describeDamage(effect.damage) });
  const amount = changes.reduce((sum, change) => sum + ("by" in change ? Math.abs(change.by) : 0), 0);
  return localize("TRIALS.Effect.lost", { name, amount });
}

function rowsFor(entry: LedgerEntry): EffectRow[] {
  const { id, effect, status, error } = entry;
  if (effect.kind === "card" || (effect.kind === "undo" && status !== "held")) return [];

  const text = describe(effect, entry);
  if (!game.user.isGM) {
    const isTheirs = status === "done" && findActor(effect.actor)?.isOwner;
    return isTheirs ? [{ id, status, text, note: "", overrides: [] }] : [];
  }
  const note =
    error === null ? localize(`TRIALS.EffectStatus.${status}`) : localize("TRIALS.Effect.failed", { error });
  const overrides = overridesFor(entry).map((type) => ({ type, label: localize(`TRIALS.Override.${type}`) }));
  return [{ id, status, text, note, overrides }];
}

export function effectsPanel(entries: LedgerEntry[]): Panel | null {
  const rows = entries.flatMap(rowsFor);
  return rows.length > 0 ? { template: "trial/effects", context: { rows } } : null;
}

/** Asks the GM about each effect that failed, or that a reload cut short. */
export function heldEffectPrompts(): PromptPanel[] {
  if (!game.user.isGM) return [];
  return allHosts().flatMap((host) => {
    const opened = openHost(host);
    const held = opened.ok ? opened.value.ledger.effects.filter(({ status }) => status === "held") : [];
    if (held.length === 0) return [];
    const { uuid, name } = host.document;
    const keys = held.map(({ id }) => `${uuid}.${id}`);
    return { template: "trial/held-effects", context: { uuid, name, rows: held.flatMap(rowsFor) }, keys };
  });
}
