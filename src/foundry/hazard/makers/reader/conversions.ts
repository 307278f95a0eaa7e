// Which hazard stands in for which of the game system's tokens.
import { MODULE_ID } from "../../../../constants.js";
import { onActingTab } from "../../../authority/takeover.js";
import { isPlacedHazard } from "../../models.js";

/** A flag of the region. */
export interface Conversion {
  token: string;
  wasHidden: boolean;
}

export function conversionOf(region: RegionDocument): Conversion | undefined {
  return region.getFlag(MODULE_ID, "converted");
}

export function regionOf({ id, parent }: TokenDocument): RegionDocument | undefined {
  return parent?.regions.find(
    (region) => conversionOf(region)?.token === id && region.behaviors.contents.some(isPlacedHazard),
  );
}

async function showAgain(region: RegionDocument): Promise<void> {
  const conversion = conversionOf(region);
  const token = conversion && !conversion.wasHidden && region.parent?.tokens.get(conversion.token);
  if (token && token.hidden && !regionOf(token)) await token.update({ hidden: false });
}

/** However its hazard is deleted, a token comes back as it was. */
export function restoreConvertedTokens(): void {
  const follow = (region: RegionDocument | null): void => {
    if (region && conversionOf(region)) onActingTab(() => showAgain(region));
  };
  Hooks.on("deleteRegion", follow);
  Hooks.on("deleteRegionBehavior", (behavior) => isPlacedHazard(behavior) && follow(behavior.parent));
}
