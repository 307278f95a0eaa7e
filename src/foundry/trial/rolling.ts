import type { Save } from "../../core/trial/names.js";
import { refuse } from "../../core/trial/refusals.js";
import type { RollResult } from "../../core/trial/roll.js";
import type { RollOptions } from "../../systems/adapter.js";
import { system } from "../../systems/index.js";
import { rollPlain } from "../../systems/plain-roll.js";
import { localize, messageOf, notify, notifyRefusal } from "../text.js";
import { findActor } from "./document.js";

export type RollRequest = RollOptions & { actor: string } & ({ skill: string } | { save: Save });

const rolling = new Set<string>();

/**
 * Has the game system roll for a character, and hands on the result. Nothing is handed on when
 * the user backs out: that is no roll, and the request stays open.
 */
export async function rollFor(
  request: RollRequest,
  report: (roll: RollResult) => Promise<unknown>,
): Promise<void> {
  const actor = findActor(request.actor);
  if (!actor) return notifyRefusal(refuse("characterGone"));
  // Better to hear this before a good roll than after it.
  if (!game.users.activeGM) return notifyRefusal(refuse("noGm"));
  if (rolling.has(request.actor))
    return notify("info", localize("TRIALS.Roll.underWay", { name: actor.name }));

  rolling.add(request.actor);
  try {
    const roll = await rollWithFallback(actor, request);
    if (roll) await report(roll);
  } finally {
    rolling.delete(request.actor);
  }
}

async function rollWithFallback(actor: Actor, request: RollRequest): Promise<RollResult | null> {
  try {
    if ("skill" in request) return await system().rollCheck(actor, request.skill, request);
    return await system().rollSave(actor, request.save, request);
  } catch (error) {
    console.warn(error);
    notify("warn", localize("TRIALS.Roll.fellBack", { cause: messageOf(error) }));
    const statistic =
      "skill" in request ? system().skill(request.skill, actor) : system().save(request.save, actor);
    return rollPlain(actor, statistic);
  }
}
