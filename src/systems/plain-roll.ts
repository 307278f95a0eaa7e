import type { RollResult } from "../core/trial/roll.js";
import type { Statistic } from "./adapter.js";

/** A d20 through Foundry's own dice, for when no game system rolls it. */
export async function rollPlain(actor: Actor, { label, modifier }: Statistic): Promise<RollResult> {
  const formula = modifier ? `1d20 ${modifier > 0 ? "+" : "-"} ${Math.abs(modifier)}` : "1d20";
  const roll = await new Roll(formula).evaluate();
  await roll.toMessage({
    speaker: ChatMessage.getSpeaker({ actor }),
    flavor: foundry.utils.escapeHTML(label),
  });
  return { total: roll.total };
}
