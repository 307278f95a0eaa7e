import type { InferInput } from "valibot";
import type { hazardCommandSchema } from "../../core/hazard/commands.js";
import { defaultHazard, type HazardKind } from "../../core/hazard/definition.js";
import { partyLevel } from "../../systems/index.js";
import { MODULE_ID, modulePath } from "../../constants.js";
import { localize, notify } from "../../text.js";
import { type TrialDocument, trialFields } from "../trial/document.js";
import { isPageInPlay } from "../trial/journals.js";
import { pagesOfType } from "../trial/page-index.js";
import { showDefinition } from "../trial/stored-text.js";

export const ITEM_TYPES = { trap: `${MODULE_ID}.trap`, hazard: `${MODULE_ID}.hazard` } as const;
/** Of a region behavior, and of a journal page. */
export const HAZARD_TYPE = `${MODULE_ID}.hazard` as const;

export const DEFAULT_ICONS: Record<HazardKind, string> = {
  trap: modulePath("dist/icons/wolf-trap.svg"),
  hazard: modulePath("dist/icons/hazard-sign.svg"),
};

type DataSchema = foundry.data.fields.DataSchema;

export type HazardItem = TrialDocument & { readonly img: string };

export type HazardCommandInput = InferInput<typeof hazardCommandSchema>;

/** It has its own copy of a definition, so that it outlives the Item that it came from. */
export type HazardInPlay = TrialDocument<HazardCommandInput> & {
  readonly id: string;
  readonly system: { icon: string };
};

/** A region behavior. One that is run without a map is a journal page instead. */
export type PlacedHazard = HazardInPlay & { readonly parent: RegionDocument; readonly disabled: boolean };

function fieldsInPlay(): DataSchema {
  const icon = new foundry.data.fields.StringField({ required: true, initial: DEFAULT_ICONS.trap });
  return { ...trialFields(), icon };
}

export class HazardItemModel extends foundry.abstract.TypeDataModel<DataSchema, Item> {
  static override defineSchema(): DataSchema {
    return trialFields();
  }
}

/** It subscribes to no region events: they make every token hitch at the border, which gives a trap away. */
export class PlacedHazardModel extends foundry.data.regionBehaviors.RegionBehaviorType<DataSchema> {
  static override defineSchema(): DataSchema {
    return fieldsInPlay();
  }

  override prepareDerivedData(): void {
    showDefinition(this);
  }
}

export class MaplessHazardModel extends foundry.abstract.TypeDataModel<DataSchema, JournalEntryPage> {
  static override defineSchema(): DataSchema {
    return fieldsInPlay();
  }

  override prepareDerivedData(): void {
    showDefinition(this);
  }
}

export function kindOfItem(type: unknown): HazardKind | undefined {
  if (type === ITEM_TYPES.trap) return "trap";
  return type === ITEM_TYPES.hazard ? "hazard" : undefined;
}

export function isHazardItem(document: object): document is HazardItem {
  return document instanceof Item && kindOfItem(document.type) !== undefined;
}

export function isPlacedHazard(document: object): document is PlacedHazard {
  return document instanceof RegionBehavior && document.type === HAZARD_TYPE;
}

export function hazardsOn(scene: Scene | null | undefined): PlacedHazard[] {
  const behaviors: object[] = scene?.regions.contents.flatMap((region) => region.behaviors.contents) ?? [];
  return behaviors.filter(isPlacedHazard);
}

/** Only those in our own journal count: a player could write one into a journal of theirs. */
export function maplessHazards(which: "live" | "all" = "live"): HazardInPlay[] {
  return pagesOfType[which](HAZARD_TYPE).filter(isPageInPlay).reverse() as HazardInPlay[];
}

/** "live" leaves out the history. */
export function hazardsInPlay(which: "live" | "all" = "live"): HazardInPlay[] {
  return [...game.scenes.contents.flatMap(hazardsOn), ...maplessHazards(which)];
}

export function isHazardInPlay(document: object): document is HazardInPlay {
  return (
    isPlacedHazard(document) || (isPageInPlay(document) && (document as TrialDocument).type === HAZARD_TYPE)
  );
}

export function sceneOf(document: TrialDocument): Scene | null {
  return isPlacedHazard(document) ? document.parent.parent : null;
}

/** Gives a new Item working defaults, and keeps it off actors, whose systems expect fields that it lacks. */
export function validateNewItem(item: Item): boolean {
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
