// Where no system knows a character's modifier, the roller types it, and it is kept for next time.
import * as v from "valibot";
import { MODULE_ID, template } from "../constants.js";
import { localize } from "../text.js";
import type { Statistic } from "./adapter.js";

// A list, because a skill's name may hold a dot, which Foundry would expand in a key.
const rememberedSchema = v.fallback(v.array(v.object({ name: v.string(), modifier: v.number() })), []);
export type Remembered = v.InferOutput<typeof rememberedSchema>;

function rememberedFor(actor: Actor): Remembered {
  return v.parse(rememberedSchema, actor.getFlag(MODULE_ID, "modifiers"));
}

export function rememberedModifier(actor: Actor | undefined, name: string): number | null {
  return (actor && rememberedFor(actor).find((entry) => entry.name === name)?.modifier) ?? null;
}

/** `reason` says why it has to be typed. Null if the user backs out. */
export async function askForModifier(
  actor: Actor,
  { name, label }: Statistic,
  { reason = "", caption = "TRIALS.Roll.modifier" } = {},
): Promise<number | null> {
  const last = rememberedModifier(actor, name);
  const context = { reason, caption, modifier: last ?? "" };
  const answer = (await foundry.applications.api.DialogV2.input({
    classes: ["tnt"],
    window: { title: localize("TRIALS.Roll.title", { name: actor.name, label }) },
    position: { width: 360 },
    content: await foundry.applications.handlebars.renderTemplate(template("systems/modifier"), context),
    ok: { label: "TRIALS.Roll.roll", icon: "fa-solid fa-dice-d20" },
  })) as { modifier?: number | null } | null;
  if (!answer) return null;

  const modifier = Math.round(answer.modifier ?? 0);
  if (modifier !== last) {
    const others = rememberedFor(actor).filter((entry) => entry.name !== name);
    await actor.setFlag(MODULE_ID, "modifiers", [...others, { name, modifier }]);
  }
  return modifier;
}
