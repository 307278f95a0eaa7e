import { averageDamage } from "../../../core/hazard/damage.js";
import {
  BUILT_EFFECTS,
  CANISTERS,
  ELEMENTS,
  PLAIN_TRIGGERS,
  RAM_MOTIONS,
  type Recipe,
  type RecipeOption,
  recipeSchema,
  STOCK_CANISTERS,
  TRAP_EFFECTS,
  TRAP_TRIGGERS,
  type TrapEffect,
} from "../../../core/hazard/recipe.js";
import { buildTrap } from "../../../core/hazard/workshop/build.js";
import { optionsFor, refusalOf } from "../../../core/hazard/workshop/choices.js";
import { EFFECT_PARTS } from "../../../core/hazard/workshop/effects.js";
import { TRIGGER_PARTS } from "../../../core/hazard/workshop/triggers.js";
import type { TargetKind } from "../../../core/links/fields.js";
import { pick, seededDice } from "../../../core/random.js";
import { hasLevels, hasOwnDamage } from "../../../core/rulesets/index.js";
import { flag, wholeNumber } from "../../../core/schema.js";
import type { Target } from "../../../core/trial/outcomes.js";
import * as v from "valibot";
import { partyLevel } from "../../../systems/index.js";
import { choicesOf, localize } from "../../../text.js";
import { type Field, Fields } from "../../forms/fields.js";
import { chooseTarget } from "../../editors/picker.js";
import { targetList, type TargetList } from "../../editors/target-list.js";
import { targetDroppedIn } from "../../editors/targets.js";
import { worldRules } from "../../settings.js";
import type { ActionData } from "../../ui/actions.js";
import type { Blueprint } from "../library.js";
import { named } from "../../editors/blocks.js";
import {
  blueprintOf,
  levelField,
  type MakerResult,
  type MakerTab,
  resultOf,
  scaledField,
  WIDE,
  withChange,
  withinWorldLevels,
  worldLevels,
} from "./tab.js";

type Choices = Recipe & { isScaled: boolean };

const BLANK = v.pipe(
  v.string(),
  v.trim(),
  v.empty(),
  v.transform(() => null),
);

/** Which kind of outcome takes each list of dropped documents. */
const DROPS = { occupants: "summon", spell: "spell" } as const;

function isDrop(option: string): option is keyof typeof DROPS {
  return Object.hasOwn(DROPS, option);
}

function canisterLabel(canister: (typeof CANISTERS)[number]): string {
  const bursts = (STOCK_CANISTERS as Record<string, number | undefined>)[canister] ?? 0;
  return localize(`TRIALS.Canister.${canister}`, { bursts });
}

function fieldFor(own: Fields, option: Exclude<RecipeOption, keyof typeof DROPS>): Field {
  const label = `TRIALS.Recipe.${option}`;
  const number = (min: number, max: number): Field => own.number(option, label, { min, max });
  const unlessScaled = (usual: string | number): string | number =>
    own.valueOf("isScaled")
      ? localize(`TRIALS.Workshop.${hasLevels(worldRules()) ? "byLevel" : "scaled"}`)
      : usual;
  switch (option) {
    case "effect":
      return own.select(
        option,
        label,
        choicesOf(TRAP_EFFECTS, (effect) => EFFECT_PARTS[effect].label),
      );
    case "canister":
      return own.select(option, label, choicesOf(CANISTERS, canisterLabel));
    case "ram":
      return own.select(option, label, named(RAM_MOTIONS, "TRIALS.Ram."));
    case "element":
      return own.select(option, label, named(ELEMENTS, "TRIALS.DamageType."));
    case "damage":
      return {
        ...own.text(option, label, { placeholder: unlessScaled("1d6") }),
        problem: localize("TRIALS.Form.formula"),
      };
    case "instinct":
      return { ...number(-99, 99), hint: localize("TRIALS.Field.instinctHint") };
    case "bursts":
      return number(0, 100_000);
    case "cone":
      return number(5, 200);
    case "depth":
      return {
        ...number(10, 1000),
        placeholder: EFFECT_PARTS[own.valueOf<TrapEffect>("effect")].fallShare ? unlessScaled(10) : 10,
      };
    case "seconds":
      return number(1, 60);
    case "orbs":
      return number(1, 20);
    default:
      return own.checkbox(option, label);
  }
}

interface WorkshopTabContext {
  fields: Field[];
  drops: TargetList[];
  refusal: string | null;
  average: string;
  result?: MakerResult;
}

export class WorkshopTab implements MakerTab {
  readonly width = WIDE;
  #choices: Choices = { ...v.parse(recipeSchema, { level: partyLevel() }), isScaled: true };

  context(): WorkshopTabContext {
    const own = new Fields(this.#choices);
    // Hits that are one blow are not counted, so nothing is taken off them.
    const isOneBlow = this.#choices.isScaled && hasOwnDamage(worldRules());
    const options = optionsFor(this.#choices).filter((option) => option !== "instinct" || !isOneBlow);
    const refusal = refusalOf(this.#choices);
    const blueprint = this.blueprint();
    const action = blueprint?.definition.actions[0];
    const average = action && Math.round(10 * averageDamage(blueprint.definition, action, worldRules())) / 10;
    return {
      fields: [
        own.select(
          "trigger",
          "TRIALS.Hazard.trigger",
          choicesOf(TRAP_TRIGGERS, (trigger) => TRIGGER_PARTS[trigger].label),
        ),
        ...options.filter((option) => !isDrop(option)).map((option) => fieldFor(own, option)),
        ...levelField(own, this.#choices.isScaled),
        scaledField(own),
      ],
      drops: options.filter(isDrop).map((option) => targetList(own, option, DROPS[option])),
      refusal: refusal && localize(`TRIALS.RecipeRefusal.${refusal}`),
      average: average ? localize("TRIALS.Workshop.average", { average }) : "",
      result: blueprint && resultOf(blueprint),
    };
  }

  blueprint(): Blueprint | undefined {
    const { isScaled, level, ...recipe } = this.#choices;
    if (refusalOf(this.#choices)) return undefined;
    return blueprintOf(
      buildTrap({ ...recipe, level: withinWorldLevels(level), ...(isScaled && worldRules()) }),
    );
  }

  change(form: HTMLFormElement, control: HTMLElement): boolean {
    const { min, max } = worldLevels();
    const choices = withChange(this.#choices, form, control, {
      ...recipeSchema.entries,
      damage: v.union([BLANK, recipeSchema.entries.damage]),
      level: wholeNumber(min, max),
      isScaled: flag,
    });
    this.#choices = choices ?? this.#choices;
    return choices !== null;
  }

  removeRow({ list = "", index }: ActionData): boolean {
    if (isDrop(list)) this.#choices[list] = this.#choices[list].toSpliced(Number(index), 1);
    return true;
  }

  roll(): boolean {
    const rollDie = seededDice(foundry.utils.randomID());
    do
      Object.assign(this.#choices, {
        trigger: pick(PLAIN_TRIGGERS, rollDie),
        effect: pick(BUILT_EFFECTS, rollDie),
      });
    while (refusalOf(this.#choices));
    return true;
  }

  drop(event: DragEvent): Promise<boolean> {
    return this.#add((kind) => targetDroppedIn(event, kind));
  }

  choose(asker: HTMLElement): Promise<boolean> {
    return this.#add((kind) => chooseTarget(kind, { asker }));
  }

  async #add(ask: (kind: TargetKind) => Promise<Target | undefined>): Promise<boolean> {
    const list = optionsFor(this.#choices).find(isDrop);
    const target = list && (await ask(DROPS[list]));
    if (list && target) this.#choices[list] = [...this.#choices[list], target].slice(-50);
    return target !== undefined;
  }
}
