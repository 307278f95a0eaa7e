// What the adapters' rolls have in common.
import { modeOption } from "../compat.js";
import { MODULE_ID } from "../constants.js";
import { diceFor } from "../core/mechanics/index.js";
import type { Talent } from "../core/mechanics/mechanic.js";
import { extraDiceText } from "../core/mechanics/wording.js";
import type { RollResult } from "../core/trial/roll.js";
import { localize } from "../text.js";
import { numberAt, valueAt } from "./actor-data.js";
import type { RollOptions, Statistic, WeaponRoll } from "./adapter.js";

export interface FinishedRoll {
  total?: number;
  dice: { faces?: number; total?: number }[];
}

/** Flags for the card of a roll that we asked for, so that it is not counted again as a roll from a sheet. */
export function requestedFlags(bonus = 0): { [MODULE_ID]: { requested: boolean; bonus: number } } {
  return { [MODULE_ID]: { requested: true, bonus } };
}

export function requestedBonus(message: ChatMessage): number {
  return numberAt(message, `flags.${MODULE_ID}.bonus`) ?? 0;
}

/** A roll's card, and whether its roller made it private. */
export function cardOf(message: ChatMessage): Pick<RollResult, "message" | "secret"> {
  const wasPublic = valueAt(message, `flags.${MODULE_ID}.wasPublic`) === true;
  return { message: message.id ?? "", secret: message.whisper.length > 0 && !wasPublic };
}

export function isRequested(message: ChatMessage): boolean {
  return valueAt(message, `flags.${MODULE_ID}.requested`) === true;
}

export function resultOf({ total = 0, dice: [die] }: FinishedRoll): RollResult {
  const natural = die?.faces === 20 ? die.total : undefined;
  return natural && natural >= 1 && natural <= 20
    ? { total: Math.floor(total), natural }
    : { total: Math.floor(total) };
}

export function attackIn({ rolls: [roll] }: ChatMessage): WeaponRoll | null {
  return roll ? { kind: "attack", roll: resultOf(roll) } : null;
}

export function damageIn(rolls: FinishedRoll[]): WeaponRoll {
  const amount = rolls.reduce((sum, { total = 0 }) => sum + total, 0);
  return { kind: "damage", amount: Math.max(0, Math.floor(amount)) };
}

async function post(actor: Actor, roll: Roll, flavor: string, options: RollOptions): Promise<void> {
  const card = {
    speaker: ChatMessage.getSpeaker({ actor }),
    flavor: foundry.utils.escapeHTML(flavor),
    flags: requestedFlags(options.bonus),
  };
  if (!options.silent) await roll.toMessage(card, modeOption(options.visibility));
}

/** Rolls with Foundry's own dice, posts the roll, and gives its total. */
export async function postRoll(
  actor: Actor,
  label: string,
  formula: string,
  options: RollOptions,
): Promise<number> {
  const roll = await new Roll(formula).evaluate();
  await post(actor, roll, label, options);
  return Math.floor(roll.total);
}

/** The dice show neither the score to roll under, nor which of them is Hope. */
function headingOf(label: string, { talent, mark }: RollResult, terms: (string | undefined)[]): string {
  const notes = [
    talent !== undefined && localize("TRIALS.Roll.onScore", { talent }),
    ...terms,
    mark && localize(`TRIALS.RollMark.${mark}`),
  ].filter(Boolean);
  return notes.length > 0 ? localize("TRIALS.Roll.heading", { label, notes: notes.join("; ") }) : label;
}

/** A check by its mechanic, for when no game system rolls it. */
export async function rollCheck(
  actor: Actor,
  label: string,
  talent: Talent,
  options: RollOptions,
): Promise<RollResult> {
  const asked = { ...options, dc: options.trueDc ?? options.dc };
  const { formula, terms, read } = diceFor(talent, asked);
  const roll = await new Roll(formula).evaluate();
  const result = terms ? read(...roll.dice.map((die) => die.total ?? 0)) : read(Math.floor(roll.total));
  const extraDice = extraDiceText(talent, asked);
  const notes = [options.against, options.against?.endsWith(extraDice) ? "" : extraDice];
  await post(actor, roll, headingOf(label, result, notes), options);
  return result;
}

export async function plainTotal(_actor: Actor, _statistic: Statistic, total: number): Promise<RollResult> {
  return { total };
}
