// What a GM tells us about a system that has no adapter.
import * as v from "valibot";
import { MODULE_ID } from "../../constants.js";
import { fields, flag, identifier, list, text } from "../../core/schema.js";

export const DEFAULT_FORMULA = "1d20 + @mod";

/** Empty when the number is typed in, or applied by hand. */
const path = v.optional(v.pipe(text(200), v.trim()), "");

export const configSchema = fields({
  formula: v.optional(v.pipe(text(200), v.trim()), DEFAULT_FORMULA),
  rollUnder: v.optional(flag, false),
  /** Empty for the neutral skills. `name` is the neutral skill that it stands for, or an id of its own. */
  skills: v.optional(
    list(fields({ name: identifier, label: v.pipe(v.string(), v.trim(), identifier), path }), 0, 200),
    [],
  ),
  paths: v.optional(
    fields({ fortitude: path, reflex: path, will: path, hitPoints: path, level: path, xp: path }),
    {},
  ),
});
export type GenericConfig = v.InferOutput<typeof configSchema>;

export function genericConfig(): GenericConfig {
  const stored = v.safeParse(configSchema, game.settings.get(MODULE_ID, "genericSystem"));
  return stored.success ? stored.output : v.parse(configSchema, {});
}
