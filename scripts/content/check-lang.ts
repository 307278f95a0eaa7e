import { ENDINGS } from "../../src/core/challenge/definition.js";
import { RESULTS } from "../../src/core/challenge/state.js";
import { HAZARD_KINDS, ON_PASS, RANKS, RESETS, ROLES } from "../../src/core/hazard/definition.js";
import { HAZARD_STATUSES, SAVE_RESULTS } from "../../src/core/hazard/state.js";
import { RULE_SET_IDS } from "../../src/core/rulesets/index.js";
import { DIFFICULTIES, SEVERITIES } from "../../src/core/rulesets/rule-set.js";
import { EFFECT_OVERRIDES, EFFECT_STATUSES } from "../../src/core/trial/ledger.js";
import { ABILITIES, DAMAGE_TYPES, SAVES, SKILLS } from "../../src/core/trial/names.js";
import { REFUSALS } from "../../src/core/trial/refusals.js";
import { SIDEBAR_GROUPS } from "../../src/foundry/sidebar/groups.js";
import type { Content } from "./content.js";

/** For each key that the source finishes at run time, every ending that it can have. */
const FAMILIES: Record<string, readonly string[] | undefined> = {
  "TRIALS.Ability.": ABILITIES,
  "TRIALS.AttackResult.": ["passed", "failed"],
  "TRIALS.OnMiss.": ON_PASS,
  "TRIALS.Path.": [...SAVES, "hitPoints", "level", "xp"],
  "TRIALS.Area.": ["width", "length", "height"],
  "TRIALS.DamageType.": DAMAGE_TYPES,
  "TRIALS.Difficulty.": DIFFICULTIES,
  "TRIALS.EffectStatus.": EFFECT_STATUSES,
  "TRIALS.Ending.": ENDINGS,
  "TRIALS.EndingText.": ENDINGS,
  "TRIALS.Group.": SIDEBAR_GROUPS,
  "TRIALS.HazardStatus.": HAZARD_STATUSES,
  "TRIALS.Kind.": HAZARD_KINDS,
  "TRIALS.OnPass.": ON_PASS,
  "TRIALS.Override.": EFFECT_OVERRIDES,
  "TRIALS.Rank.": RANKS,
  "TRIALS.Refusal.": REFUSALS,
  "TRIALS.Reset.": RESETS,
  "TRIALS.Result.": RESULTS,
  "TRIALS.Role.": ROLES,
  "TRIALS.RuleSet.": RULE_SET_IDS,
  "TRIALS.Save.": SAVES,
  "TRIALS.SaveResult.": SAVE_RESULTS,
  "TRIALS.Severity.": SEVERITIES,
  "TRIALS.Skill.": SKILLS,
  "TRIALS.Trigger.": HAZARD_KINDS,
  "TRIALS.XpFor.": ["party", "each"],
};

function keysOf(tree: object, prefix = ""): string[] {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? [`${prefix}${name}`] : keysOf(value as object, `${prefix}${name}.`),
  );
}

export function checkLang({ lang, manifest, sources }: Content): string[] {
  const problems: string[] = [];
  const used = new Map<string, string>();

  for (const [documentName, types] of Object.entries(manifest.documentTypes)) {
    for (const type of Object.keys(types))
      used.set(`TYPES.${documentName}.${manifest.id}.${type}`, "module.json");
  }
  for (const [origin, text] of sources) {
    for (const [key] of text.matchAll(/\bTRIALS\.[\w.-]*/g)) {
      const endings = key.endsWith(".") ? FAMILIES[key] : [""];
      if (!endings) problems.push(`${origin}: list the endings of ${key} in scripts/content/check-lang.ts`);
      for (const ending of endings ?? []) used.set(`${key}${ending}`, origin);
    }
  }

  const defined = new Set(keysOf(lang));
  for (const [key, origin] of used) {
    if (!defined.has(key)) problems.push(`${origin}: ${key} is missing from lang/en.json`);
  }
  for (const key of defined) {
    if (!used.has(key)) problems.push(`lang/en.json: ${key} is never used`);
  }
  return problems;
}
