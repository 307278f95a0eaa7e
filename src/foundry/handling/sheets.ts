// A chest is opened by opening its actor's sheet.
import { reportError } from "../../text.js";
import type { PageType } from "../pages/page-type.js";
import { textOf } from "../trial/stored-text.js";
import { loadFeatures } from "../ui/loading.js";

/** Of either generation of Foundry's applications. */
export interface ActorSheet {
  actor?: Actor;
  render(force: true): unknown;
  close(options: object): Promise<unknown>;
}

/** The types of page that can lock something. */
export const lockingTypes: PageType<never>[] = [];

/** Each is told when a player has really opened an actor's sheet, and so never of one that is locked. */
export const openingListeners: ((actor: Actor) => void)[] = [];

/** A sheet is drawn again whenever its actor changes, and that is no new opening. */
export const openSheets = new Set<ActorSheet>();

/** The features give it. It says whether the actor is locked, and if so and `isTried`, has the player try it. */
export const guard: { isShut?: (actor: Actor, isTried: boolean) => boolean } = {};

/** Reading a lock takes the features, so until they come it is enough that a page has this in its text. */
export function isNamed({ uuid }: { uuid: string }): boolean {
  return lockingTypes.some(({ all }) => all().some((page) => textOf(page).definition.includes(uuid)));
}

/** A sheet from the Actors tab has no token, so it stands for the actor's on this scene, or with none there, anywhere. */
export function tokensBehind(actor: Actor): TokenDocument[] {
  if (actor.token) return [actor.token];
  const all = game.scenes.contents.flatMap(({ tokens }) => tokens.filter((one) => one.actorId === actor.id));
  const here = all.filter(({ parent }) => parent === game.scenes.current);
  return here.length > 0 ? here : all;
}

function isShut(actor: Actor, isTried: boolean): boolean {
  return guard.isShut?.(actor, isTried) ?? tokensBehind(actor).some(isNamed);
}

/** The older kind of sheet ignores a `close` while it is being drawn, and would save its form. */
export async function shut(sheet: ActorSheet): Promise<void> {
  await Promise.resolve();
  await sheet.close({ force: true, submit: false, animate: false });
}

/** No hook can refuse a sheet, so it is hidden as it is drawn, and then closed. */
function onSheetDrawn(sheet: ActorSheet, html: HTMLElement | HTMLElement[]): void {
  const { actor } = sheet;
  if (!actor || game.user.isGM) return;
  const isNew = !openSheets.has(sheet);
  if (isShut(actor, isNew)) {
    ("style" in html ? html : html[0])?.style.setProperty("display", "none", "important");
    const closed = shut(sheet);
    (guard.isShut ? closed : closed.then(loadFeatures).then(() => sheet.render(true))).catch(reportError);
  } else if (isNew) {
    openSheets.add(sheet);
    for (const listener of openingListeners) listener(actor);
  }
}

export function watchSheets(): void {
  // Some systems' sheets are still of the older kind. The typings cannot tell that either has an actor.
  for (const sheetClass of ["ActorSheetV2", "ActorSheet"]) {
    Hooks.on(`render${sheetClass}` as "renderApplicationV2", onSheetDrawn as never);
    Hooks.on(`close${sheetClass}` as "closeApplicationV2", (sheet) => void openSheets.delete(sheet as never));
  }
  // Item Piles shows a chest's contents in a window of its own, and asks first.
  const mayOpen = (actor: Actor): boolean => game.user.isGM || !isShut(actor, true);
  Hooks.on("item-piles-preOpenInterface" as "updateActor", mayOpen);
}
