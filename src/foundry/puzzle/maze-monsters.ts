// Monsters for a maze's dead ends, from the world or a compendium.
import { onLevel, viewedFloor, viewedLevelId } from "../../compat.js";
import type { Point } from "../../core/geometry/points.js";
import { type Choice, localize } from "../../text.js";
import { candidatesFor } from "../editors/candidates.js";
import type { Targeting } from "../outcomes/registry.js";

interface ActorPack {
  index: { contents: { _id: string; uuid: string; name?: string }[] };
  getDocuments(query: { _id__in: string[] }): Promise<Actor.Stored[]>;
}

const MONSTERS: Targeting = {
  among: ["Actor"],
  isInPacks: true,
  accept: (document) => (document instanceof Actor && !document.hasPlayerOwner ? document : undefined),
};

function actorPacks(): ActorPack[] {
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Actor" && visible);
  return packs as unknown as ActorPack[];
}

/** By UUID, in the picker's order and under its names. The world's are those that no player owns. */
export async function monsterChoices(): Promise<Choice[]> {
  const choices: Choice[] = [];
  for (const group of candidatesFor("summon", MONSTERS))
    for (const { uuid, label, detail, group: pack } of await group) {
      const place = uuid.startsWith("Compendium.") ? pack : detail;
      choices.push({
        value: uuid,
        label: place ? localize("TRIALS.Puzzle.inPack", { name: label, pack: place }) : label,
      });
    }
  return choices;
}

function inWorld(uuid: string): Actor.Stored | undefined {
  return game.actors.find(
    (actor) => actor.uuid === uuid || (actor._stats.compendiumSource === uuid && !actor.hasPlayerOwner),
  );
}

/** A token needs an actor of the world, so those that it lacks are imported, all in one write. */
export async function monstersFor(uuids: string[]): Promise<Actor.Stored[]> {
  const missing = uuids.filter((uuid) => !inWorld(uuid));
  const loading = actorPacks().flatMap((pack) => {
    const ids = pack.index.contents.filter(({ uuid }) => missing.includes(uuid)).map(({ _id }) => _id);
    return ids.length > 0 ? [pack.getDocuments({ _id__in: ids })] : [];
  });
  const sources = (await Promise.all(loading)).flat();
  const copies = sources.map((actor) => game.actors.fromCompendium(actor));
  const imported =
    copies.length > 0 ? await CONFIG.Actor.documentClass.createDocuments(copies as Actor.CreateData[]) : [];
  return uuids.map((uuid) => {
    const actor = inWorld(uuid) ?? imported[sources.findIndex((source) => source.uuid === uuid)];
    if (!actor) throw new Error(localize("TRIALS.Puzzle.monsterGone"));
    return actor;
  });
}

/** One to a room, in turn, on the level that is being viewed. */
export async function placeMonsters(scene: Scene, actors: Actor[], centres: Point[]): Promise<void> {
  const { size } = scene.grid;
  const where = { hidden: true, elevation: viewedFloor(), ...onLevel(viewedLevelId()) };
  const tokens = centres.map(async (centre, index) => {
    const actor = actors[index % actors.length];
    if (!actor) return [];
    const token = (await actor.getTokenDocument(where)).toObject();
    const cornerOf = (middle: number, squares: number): number => middle - Math.ceil(squares / 2) * size;
    // Linked tokens of one actor would share their wounds.
    const isRepeated = (index % actors.length) + actors.length < centres.length;
    const place = { x: cornerOf(centre.x, token.width), y: cornerOf(centre.y, token.height) };
    return [{ ...token, ...place, actorLink: token.actorLink && !isRepeated }];
  });
  const made = (await Promise.all(tokens)).flat();
  if (made.length > 0) await scene.createEmbeddedDocuments("Token", made);
}
