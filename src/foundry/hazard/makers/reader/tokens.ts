// A scene's hazard tokens, converted where they stand. The token is only hidden, so it can always come back.
import { onLevels } from "../../../../compat.js";
import { MODULE_ID } from "../../../../constants.js";
import type { Area } from "../../../../core/hazard/definition.js";
import { MAX_FEET } from "../../../../core/hazard/fields/common.js";
import { localize, notify } from "../../../../text.js";
import { deleteTrials } from "../../../authority/deleting.js";
import { confirm } from "../../../forms/dialogs.js";
import { footprintOf, middleOf, placeOf } from "../../../map/tokens.js";
import { pixelsPerFoot } from "../../../map/units.js";
import { type Report, withProgress } from "../../../ui/progress.js";
import { onChangesTo, refreshViews } from "../../../ui/refresh.js";
import { elevationOf, regionData } from "../../map/placing.js";
import { type RegionShape, shapesFor } from "../../map/shapes.js";
import { type Conversion, conversionOf, regionOf } from "./conversions.js";
import type { HazardDraft, Note } from "./draft.js";
import { readerReady } from "./ready.js";
import { draftOf, mayHoldHazard } from "./sources.js";

export interface TokenRow {
  id: string;
  name: string;
  isConverted: boolean;
  notes: Note[];
}

function hazardTokens(): TokenDocument[] {
  return canvas.scene?.tokens.filter(({ actor }) => mayHoldHazard(actor)) ?? [];
}

let isWatching = false;

/** It differs whenever the list of tokens does. */
export function tokenFacts(): unknown[] {
  if (!isWatching)
    onChangesTo(["Token"], (token) => mayHoldHazard((token as TokenDocument).actor) && refreshViews());
  isWatching = true;
  return hazardTokens().map((token) => [token.uuid, token.name, Boolean(regionOf(token))]);
}

export function tokenRows(): TokenRow[] {
  return hazardTokens().map((token) => {
    const isConverted = Boolean(regionOf(token));
    const notes = (isConverted && draftOf(token.actor)?.notes) || [];
    return { id: token.id ?? "", name: token.name, isConverted, notes };
  });
}

function shapesUnder(token: TokenDocument, area: Area, { grid }: Scene): RegionShape[] {
  const { x, y, width, height } = placeOf(token);
  if (grid.isSquare || grid.isGridless)
    return [{ type: "rectangle", x, y, width: width * grid.size, height: height * grid.size, rotation: 0 }];
  return footprintOf(token).flatMap((hex) => shapesFor({ ...area, width: 1, length: 1 }, hex, grid));
}

function regionFor(
  token: TokenDocument,
  { blueprint }: HazardDraft,
  scene: Scene,
): RegionDocument.CreateData {
  const { width, height, elevation, level } = placeOf(token);
  const feet = (squares: number): number =>
    Math.min(Math.max(Math.round((squares * scene.grid.size) / pixelsPerFoot(scene.grid)), 1), MAX_FEET);
  const area: Area = {
    ...blueprint.definition.area,
    shape: "rectangle",
    width: feet(width),
    length: feet(height),
  };
  const definition = { ...blueprint.definition, area };
  const converted: Conversion = { token: token.id ?? "", wasHidden: token.hidden };
  return {
    ...regionData(scene, { ...blueprint, definition }, middleOf(token)),
    shapes: shapesUnder(token, area, scene),
    elevation: elevationOf(definition, elevation, scene),
    ...onLevels(level ? [level] : []),
    flags: { [MODULE_ID]: { converted } },
  };
}

async function convert(report: Report, id?: string): Promise<boolean> {
  await readerReady();
  const { scene } = canvas;
  if (!scene) return false;
  const tokens = hazardTokens().filter((token) => (!id || token.id === id) && !regionOf(token));
  const regions = tokens.flatMap((token) => {
    const draft = draftOf(token.actor);
    if (!draft) notify("warn", localize("TRIALS.Import.unreadable", { names: token.name }));
    return draft ? [regionFor(token, draft, scene)] : [];
  });
  if (regions.length > 0) await scene.createEmbeddedDocuments("Region", regions);
  report(0.5);
  const hiding = tokens
    .filter((token) => regionOf(token) && !token.hidden)
    .map(({ id: _id }) => ({ _id, hidden: true }));
  if (hiding.length > 0) await scene.updateEmbeddedDocuments("Token", hiding);
  return true;
}

/** With no id, all that have not been converted. It takes two writes, however many there are. */
export function convertTokens(id?: string): Promise<boolean> {
  return withProgress(localize("TRIALS.Working.converting"), (report) => convert(report, id));
}

export async function revertToken(id: string): Promise<boolean> {
  const token = hazardTokens().find((one) => one.id === id);
  const question = localize("TRIALS.Tokens.confirmRevert", { name: token?.name ?? "" });
  if (!token || !(await confirm("TRIALS.Tokens.revert", question))) return false;
  const region = regionOf(token);
  if (!region) return true;
  await token.update({ hidden: conversionOf(region)?.wasHidden });
  await deleteTrials([region]);
  return true;
}
