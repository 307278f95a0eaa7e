import { defaultHazard, type HazardKind } from "../../core/hazard/definition.js";
import { partyLevel } from "../../systems/index.js";
import { MODULE_ID, modulePath } from "../../constants.js";
import { localize, notify } from "../../text.js";
import { type TrialDocument, trialFields } from "../trial/document.js";

export const ITEM_TYPES = { trap: `${MODULE_ID}.trap`, hazard: `${MODULE_ID}.hazard` } as const;
export const BEHAVIOR_TYPE = `${MODULE_ID}.hazard` as const;

export const DEFAULT_ICONS: Record<HazardKind, string> = {
  trap: modulePath("dist/icons/wolf-trap.svg"),
  hazard: modulePath("dist/icons/hazard-sign.svg"),
};

type DataSchema = foundry.data.fields.DataSchema;

export type HazardItem = TrialDocument & { readonly img: string };

/** A region behavior with its own copy of a definition, so that it outlives the Item that it came from. */
export type PlacedHazard = TrialDocument & {
  readonly id: string;
  readonly parent: RegionDocument;
  readonly disabled: boolean;
  readonly system: { icon: string };
};

export class HazardItemModel extends foundry.abstract.TypeDataModel<DataSchema, Item> {
  static override defineSchema(): DataSchema {
    return trialFields();
  }
}

/** It subscribes to no region events: they make every token hitch at the border, which gives a trap away. */
export class PlacedHazardModel extends foundry.data.regionBehaviors.RegionBehaviorType<DataSchema> {
  static override defineSchema(): DataSchema {
    const icon = new foundry.data.fields.StringField({ required: true, initial: DEFAULT_ICONS.trap });
    return { ...trialFields(), icon };
  }
}

export function kindOfItem(type: unknown): HazardKind | undefined {
  if (type === ITEM_TYPES.trap) return "trap";
  return type === ITEM_TYPES.hazard ? "hazard" : undefined;
}

export function isPlacedHazard(document: object): document is PlacedHazard {
  return document instanceof RegionBehavior && document.type === BEHAVIOR_TYPE;
}

export function hazardsOn(scene: Scene | null | undefined): PlacedHazard[] {
  const behaviors: object[] = scene?.regions.contents.flatMap((region) => region.behaviors.contents) ?? [];
  return behaviors.filter(isPlacedHazard);
}

export function allPlacedHazards(): PlacedHazard[] {
  return game.scenes.contents.flatMap(hazardsOn);
}

/** Gives a new Item working defaults, and keeps it off actors, whose systems expect fields that it lacks. */
export function vetNewItem(item: Item): boolean {
  const kind = kindOfItem(item.type);
  if (!kind) return true;
  if (item.parent) {
    notify("warn", localize("TRIALS.Hazard.notOnActor"));
    return false;
  }
  if (!(item as unknown as HazardItem).system.definition) {
    const definition = JSON.stringify(defaultHazard(kind, partyLevel()));
    item.updateSource({ img: DEFAULT_ICONS[kind], system: { definition } });
  }
  return true;
}
