// Outcomes that act on the world's own documents.
import { distanceToSegment, type Point } from "../../core/geometry/points.js";
import type { Change } from "../../core/trial/effects.js";
import { DOOR_ACTIONS, type OutcomeOf } from "../../core/trial/outcomes.js";
import type { Changes } from "../../systems/adapter.js";
import { choicesOf, localize, reportError } from "../../text.js";
import { postToChat } from "../trial/cards.js";
import type { Updatable } from "../trial/document.js";
import { renderPanel } from "../trial/templates.js";
import { forEachTarget, type Linked, registerOutcome, type Targeting } from "./registry.js";

async function setField(document: Updatable, field: string, value: number | boolean): Promise<Change[]> {
  const was = foundry.utils.getProperty(document, field) as number | boolean;
  if (was === value) return [];
  await document.update({ [field]: value });
  return [{ document: document.uuid, field, was }];
}

function instancesOf<T extends Linked>(type: abstract new (...args: never[]) => T): Targeting<T> {
  return { accept: (document) => (document instanceof type ? document : undefined) };
}

function tokenAt(scene: Scene, { x, y }: Point): TokenDocument | undefined {
  return scene.tokens.contents.findLast((token) => {
    const { width, height } = token.getSize();
    return x >= token.x && x < token.x + width && y >= token.y && y < token.y + height;
  });
}

function doorAt(scene: Scene, point: Point): WallDocument | undefined {
  const doors = scene.walls.filter((wall) => wall.door !== CONST.WALL_DOOR_TYPES.NONE);
  const distances = doors.map((door) => {
    const [x1, y1, x2, y2] = door.c;
    return { door, distance: distanceToSegment(point, { x: x1, y: y1 }, { x: x2, y: y2 }) };
  });
  const [nearest] = distances.sort((a, b) => a.distance - b.distance);
  return nearest && nearest.distance <= scene.grid.size / 2 ? nearest.door : undefined;
}

function workDoor(door: WallDocument, action: OutcomeOf<"door">["action"]): Changes {
  const { CLOSED, OPEN, LOCKED } = CONST.WALL_DOOR_STATES;
  const isLocked = door.ds === LOCKED;
  // Closing leaves a lock alone, and unlocking leaves an open door open.
  const states = {
    open: OPEN,
    lock: LOCKED,
    close: isLocked ? LOCKED : CLOSED,
    unlock: isLocked ? CLOSED : door.ds,
  };
  return setField(door, "ds", states[action] ?? CLOSED);
}

async function announce(context: object): Changes {
  await postToChat(await renderPanel({ template: "outcomes/announcement", context }), false);
  return [];
}

/** Puts the characters and the chosen foes into the scene's combat, for the GM to begin. */
async function startCombat(actors: Actor[], foes: TokenDocument[]): Changes {
  const scene = foes[0]?.parent ?? game.scenes.active;
  if (!scene) return null;
  const combat =
    game.combats.find((existing) => existing.scene === scene) ??
    (await Combat.create({ scene: scene.id, active: true }));
  if (!combat) return null;

  const tokens = scene.tokens.filter(
    (token) => foes.includes(token) || actors.some((actor) => actor === token.actor),
  );
  const newcomers = tokens.filter((token) => !combat.combatants.some(({ tokenId }) => tokenId === token.id));
  const combatants = newcomers.map(({ id, actorId, hidden }) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId,
    hidden,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  return [];
}

export function registerWorldOutcomes(): void {
  const tokens: Targeting<TokenDocument> = { ...instancesOf(TokenDocument), at: tokenAt };
  const doorLabel = (action: string): string => localize(`TRIALS.DoorAction.${action}`);

  registerOutcome("text", {
    fields: (fields) => [fields.prose("text", "TRIALS.Form.text")],
    run: async ({ text }) => (text.trim() ? announce({ text }) : []),
  });
  registerOutcome("treasure", {
    fields: (fields) => [fields.text("text", "TRIALS.Form.treasure")],
    targeting: instancesOf(Item),
    run: ({ text }, { targets }) =>
      announce({ isTreasure: true, text, items: targets.map(({ uuid }) => uuid) }),
  });
  registerOutcome<"door", WallDocument>("door", {
    fields: (fields) => [fields.select("action", "TRIALS.Form.action", choicesOf(DOOR_ACTIONS, doorLabel))],
    targeting: {
      ...instancesOf(WallDocument),
      at: doorAt,
      nameOf: (door) => localize("TRIALS.Target.door", { scene: door.parent?.name ?? "" }),
    },
    detail: ({ action }) => doorLabel(action),
    run: ({ action }, { targets }) => forEachTarget(targets, (door) => workDoor(door, action)),
  });
  registerOutcome("reveal", {
    targeting: tokens,
    run: (_outcome, { targets }) => forEachTarget(targets, (token) => setField(token, "hidden", false)),
  });
  registerOutcome("combat", {
    targeting: tokens,
    run: (_outcome, { actors, targets }) => startCombat(actors, targets),
  });
  registerOutcome("table", {
    targeting: instancesOf(RollTable),
    run: (_outcome, { targets }) => forEachTarget(targets, (table) => table.draw().then(() => [])),
  });
  registerOutcome("macro", {
    targeting: instancesOf(Macro),
    run: (_outcome, { actors, targets }) =>
      forEachTarget(targets, async (macro) => {
        // Not awaited: a macro may open a dialog, and every other effect would wait on it.
        Promise.resolve(macro.execute({ actor: actors[0] })).catch(reportError);
        return [];
      }),
  });
}
