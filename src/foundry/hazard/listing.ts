// Traps and hazards, as the browser lists them: the GM's Items, and the library.
import { MODULE_ID } from "../../constants.js";
import { type HazardDefinition, ROLES, SETTINGS } from "../../core/hazard/definition.js";
import { COMPLEXITIES, type Complexity, hasComplexity } from "../../core/hazard/library/complexity.js";
import { hazardWords } from "../../core/hazard/library/searchable.js";
import { hasLevels } from "../../core/rulesets/index.js";
import { partyLevel } from "../../systems/index.js";
import { choicesOf, localize } from "../../text.js";
import { named } from "../editors/blocks.js";
import { worldRules } from "../settings.js";
import type { Draft } from "../trial/document.js";
import type { Facet, ListedTrial, Listing, ListingButton, ListingOption } from "../trial/listing.js";
import { DRAG_TYPE } from "./dragging.js";
import { canMakeItems, createItem } from "./item-support.js";
import { type Blueprint, chosenLevel, type LibraryEntry, loadLibrary, rescaled } from "./library.js";
import { addToEncounter } from "./makers/tab-events.js";
import { hasBudgets, worldLevels } from "./makers/tab.js";
import { makerButtons } from "./makers/window.js";
import { placeBlueprint } from "./map/placing-drops.js";
import { DEFAULT_ICONS, isHazardItem, ITEM_TYPES } from "./models.js";
import { runWithoutMap } from "./play/gm-dialogs.js";
import { headingOf } from "./play/labels.js";
import { statBlock } from "./sheet/stat-block.js";

const TIERS = [
  { min: -1, max: 4 },
  { min: 5, max: 10 },
  { min: 11, max: 16 },
  { min: 17, max: 30 },
];

function blueprintOf(draft: Draft<HazardDefinition>): Blueprint {
  return { ...draft, img: draft.img ?? DEFAULT_ICONS[draft.definition.kind] };
}

function facets(): Facet<HazardDefinition>[] {
  const tier: Facet<HazardDefinition> = {
    label: "TRIALS.Library.writtenFor",
    choices: TIERS.map(({ min, max }, place) => ({
      value: String(place),
      label: `${Math.max(min, 1)}–${max}`,
    })),
    has: ({ level }, place) => TIERS.findIndex(({ max }) => level <= max) === Number(place),
  };
  return [
    {
      label: "TRIALS.Hazard.role",
      choices: named(ROLES, "TRIALS.Role."),
      has: ({ role }, is) => role === is,
    },
    ...(hasLevels(worldRules()) ? [tier] : []),
    {
      label: "TRIALS.Library.setting",
      choices: named(SETTINGS, "TRIALS.Setting."),
      has: ({ settings }, setting) => settings.some((one) => one === setting),
    },
    {
      label: "TRIALS.Library.complexity",
      choices: named(COMPLEXITIES, "TRIALS.LibraryComplexity."),
      has: (definition, complexity) => hasComplexity(definition, complexity as Complexity),
    },
  ];
}

function levelOption(): ListingOption | undefined {
  if (!hasLevels(worldRules())) return undefined;
  const { min, max } = worldLevels();
  const levels = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return {
    label: "TRIALS.Library.placeAt",
    choices: [
      { value: "party", label: localize("TRIALS.Library.partyLevel", { level: partyLevel() }) },
      { value: "own", label: localize("TRIALS.Library.ownLevel") },
      ...choicesOf(levels, (level) => localize("TRIALS.Library.level", { level })),
    ],
    value: game.settings.get(MODULE_ID, "libraryLevel"),
    choose: (value) => game.settings.set(MODULE_ID, "libraryLevel", value),
  };
}

/** Hers may have exact numbers, which no change of level would follow, so they stay as she wrote them. */
function describe({ draft, document }: ListedTrial<HazardDefinition>): string {
  const heading = headingOf(draft.definition);
  const level = document ? draft.definition.level : chosenLevel(blueprintOf(draft));
  const isMoved = level !== draft.definition.level && hasLevels(worldRules());
  return isMoved ? localize("TRIALS.Library.placedAt", { heading, level }) : heading;
}

const typed = new WeakMap<LibraryEntry, LibraryEntry & { type: string }>();

async function readyMade(): Promise<(LibraryEntry & { type: string })[]> {
  const entries = (await loadLibrary()).sort((a, b) => a.definition.level - b.definition.level);
  return entries.map((entry) => {
    const withType = typed.get(entry) ?? { ...entry, type: entry.definition.kind };
    typed.set(entry, withType);
    return withType;
  });
}

function makers(): ListingButton[] {
  const blanks = [
    { label: "TRIALS.Library.newTrap", glyph: "fa-book-skull", run: () => createItem("trap") },
    { label: "TRIALS.Library.newHazard", glyph: "fa-triangle-exclamation", run: () => createItem("hazard") },
  ];
  return [...(canMakeItems() ? blanks : []), ...makerButtons()];
}

export const listing: Listing<HazardDefinition> = {
  label: "TRIALS.Library.kind",
  glyph: "fa-book-skull",
  types: { [ITEM_TYPES.trap]: "trap", [ITEM_TYPES.hazard]: "hazard" },
  prepared: () => (game.items.contents as object[]).filter(isHazardItem),
  readyMade,
  asUsed: (draft) => rescaled(blueprintOf(draft)),
  dragOf: (id) => ({ data: { type: DRAG_TYPE, id }, link: `@Hazard[${id}]` }),
  option: levelOption,
  facets,
  describe,
  wordsOf: ({ definition }) => hazardWords(definition),
  preview: (definition) => ({ template: "hazard/stat-block", context: statBlock(definition) }),
  startLabel: "TRIALS.Hazard.runWithoutMap",
  start: ({ draft }) => runWithoutMap(blueprintOf(draft)),
  edit: async (item) => item.sheet?.render({ force: true }),
  canPlace: () => true,
  place: ({ draft }, { scene, point }) => placeBlueprint(scene, blueprintOf(draft), point),
  buttonsFor({ draft }) {
    const run = (): Promise<void> => addToEncounter(blueprintOf(draft));
    return hasBudgets() ? [{ label: "TRIALS.Encounter.add", glyph: "fa-scale-balanced", run }] : [];
  },
  makers,
};
