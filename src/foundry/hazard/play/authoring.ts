// Hazards for links, files and the API.
import { HAZARD_KINDS, type HazardDefinition } from "../../../core/hazard/definition.js";
import { localize } from "../../../text.js";
import { sendOrWarn } from "../../authority/send.js";
import { pageData } from "../../pages/page-trial.js";
import { partyUuids } from "../../trial/characters.js";
import { copiedFrom } from "../../trial/copies.js";
import { explainUnreadable } from "../../trial/document.js";
import type { Authoring } from "../../trial/features.js";
import { addPage } from "../../trial/journals.js";
import { canMakeItems } from "../item-support.js";
import { place } from "../map/placing.js";
import {
  DEFAULT_ICONS,
  HAZARD_TYPE,
  type HazardCommandInput,
  hazardsInPlay,
  isHazardInPlay,
  isHazardItem,
  ITEM_TYPES,
} from "../models.js";
import { readBlueprint } from "../reading.js";

export const authoring: Authoring<HazardDefinition> = {
  kinds: HAZARD_KINDS,
  all: () => [...(game.items.contents as object[]).filter(isHazardItem), ...hazardsInPlay("all")],
  holds: (document) => isHazardItem(document) || isHazardInPlay(document),

  read(document) {
    if (!isHazardItem(document) && !isHazardInPlay(document)) return undefined;
    const opened = readBlueprint(document);
    if (!opened.ok) throw new Error(explainUnreadable(opened));
    return opened.value;
  },

  documentName: "Item",
  dataOf(draft) {
    if (!canMakeItems()) throw new Error(localize("TRIALS.Files.noItems", { name: draft.name }));
    const { kind } = draft.definition;
    return { ...pageData(draft), type: ITEM_TYPES[kind], img: draft.img ?? DEFAULT_ICONS[kind] };
  },

  /** With nowhere to put it, it is run without a map, for the party. */
  async start(draft, where, original) {
    const icon = draft.img ?? DEFAULT_ICONS[draft.definition.kind];
    if (where) return place(where.scene, { ...draft, img: icon, original }, where.point);
    const page = await addPage<HazardCommandInput>("inPlay", {
      ...pageData(draft),
      type: HAZARD_TYPE,
      "system.icon": icon,
      ...copiedFrom(original),
    });
    await sendOrWarn(page, { type: "gather", actors: partyUuids() });
    return page;
  },
};
