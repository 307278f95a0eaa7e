// Outcomes that act on the world's own documents.
import { MODULE_ID } from "../../constants.js";
import { type Change, IRREVERSIBLE, unchanged } from "../../core/trial/effects.js";
import { DOOR_ACTIONS, type OutcomeOf } from "../../core/trial/outcomes.js";
import { worldDice } from "../../systems/index.js";
import { dcText } from "../../systems/wording.js";
import { choicesOf, listOf, localize, reportError } from "../../text.js";
import { nearestDoor } from "../map/doors.js";
import { nameOnMap } from "../map/names.js";
import { tokenAt } from "../map/tokens.js";
import { pixelsPerFoot } from "../map/units.js";
import { postToChat } from "../trial/chat.js";
import type { Audience } from "../trial/features.js";
import { holdersOf, isLockable, type Lockable, lockersOf } from "../trial/holders.js";
import { renderPanel } from "../ui/templates.js";
import { created, setField } from "./documents.js";
import { doorsAround, ownRegion } from "./ground.js";
import {
  forAllTargets,
  forEachTarget,
  instancesOf,
  type OutcomeContext,
  type OutcomeHandler,
  type OutcomeHandlers,
  type Targeting,
} from "./registry.js";

/** How far a trial on a map looks for a door, when the GM has picked none. */
const NEAREST_DOOR_FEET = 30;

export function doorsFor({
  targets,
  origin,
}: Pick<OutcomeContext<WallDocument>, "targets" | "origin">): WallDocument[] {
  if (targets.length > 0 || !origin) return targets;
  const door = nearestDoor(origin.scene, origin.centre, NEAREST_DOOR_FEET * pixelsPerFoot(origin.scene.grid));
  return door ? [door] : [];
}

function workDoor(door: WallDocument, action: OutcomeOf<"door">["action"]): Promise<Change[]> {
  const { CLOSED, OPEN, LOCKED } = CONST.WALL_DOOR_STATES;
  const isLocked = door.ds === LOCKED;
  // Closing leaves a lock alone, and unlocking leaves an open door open.
  const states = {
    open: OPEN,
    lock: LOCKED,
    close: isLocked ? LOCKED : CLOSED,
    unlock: isLocked ? CLOSED : door.ds,
  };
  return setField(door, "ds", states[action] ?? CLOSED, nameOnMap(door));
}

export async function announce(context: object, audience: Audience = "everyone"): Promise<Change[]> {
  const message = await postToChat(
    await renderPanel({ template: "outcomes/announcement", context }),
    audience,
  );
  return message ? [created(message)] : [];
}

const doorTargeting: Targeting<WallDocument> = {
  ...instancesOf(WallDocument),
  at: (scene, point) => nearestDoor(scene, point, scene.grid.size / 2),
};

/** A token is meant only where no door's icon is, since one often stands in the next square. */
export const lockableTargeting: Targeting<Lockable> & Required<Pick<Targeting<Lockable>, "at">> = {
  among: ["Wall", "Token"],
  accept: (document) => (isLockable(document) ? document : undefined),
  at: (scene, point) =>
    nearestDoor(scene, point, scene.grid.size / 4) ??
    tokenAt(scene, point) ??
    doorTargeting.at?.(scene, point),
};

/** A trial that lets go of its own door leaves it to any other that holds it. To anything else, no lock is a bar. */
function isLeftToOthers({ uuid }: WallDocument, trial: string | undefined): boolean {
  const own = lockersOf(uuid).find(({ document }) => document.uuid === trial);
  if (!own || own.locking.holds(own.document) || own.locking.opensAlone?.(own.document)) return false;
  return holdersOf(uuid).length > 0;
}

const doorLabel = (action: OutcomeOf<"door">["action"]): string => localize(`TRIALS.DoorAction.${action}`);

const door: OutcomeHandler<"door", WallDocument> = {
  fields: (fields) => [
    fields.select("action", "TRIALS.Form.action", choicesOf(DOOR_ACTIONS, doorLabel)),
    // A GM who wants several picks them. The reader cannot, so it sets this.
    ...(fields.valueOf("around") === undefined ? [] : [fields.checkbox("around", "TRIALS.Form.doorsAround")]),
  ],
  targeting: doorTargeting,
  detail: ({ action, around, targets }) =>
    around && targets.length === 0
      ? localize("TRIALS.Effect.doorsAround", { action: doorLabel(action) })
      : doorLabel(action),
  run({ action, around }, context) {
    const region = around && context.targets.length === 0 && ownRegion(context);
    const bordering = region ? doorsAround(region) : [];
    return forAllTargets(bordering.length > 0 ? bordering : doorsFor(context), async (one) =>
      action === "open" && isLeftToOthers(one, context.chain.at(-1))
        ? [unchanged("stillLocked", nameOnMap(one))]
        : workDoor(one, action),
    );
  },
};

const table: OutcomeHandler<"table", RollTable> = {
  targeting: instancesOf(RollTable),
  run: (_outcome, { targets }) => forEachTarget(targets, (one) => one.draw().then(() => [IRREVERSIBLE])),
};

const macro: OutcomeHandler<"macro", Macro> = {
  targeting: instancesOf(Macro),
  run: (_outcome, { actors, targets }) =>
    forEachTarget(targets, async (one) => {
      // Not awaited: a macro may open a dialog, and every other effect would wait on it.
      Promise.resolve(one.execute({ actor: actors[0] })).catch(reportError);
      return [IRREVERSIBLE];
    }),
};

export const itemTargeting: Targeting<Item> = {
  ...instancesOf(Item),
  isListed: ({ type = "" }) => !type.startsWith(`${MODULE_ID}.`),
};

/** In a game that has no such type, any Item may be one. */
function isSpell(entry: { readonly type?: string }): boolean {
  const types = ["spell", "power", "ritual"].filter((type) => type in CONFIG.Item.typeLabels);
  return types.length > 0 ? types.includes(entry.type ?? "") : itemTargeting.isListed?.(entry) === true;
}

export const worldOutcomes: OutcomeHandlers<"text" | "treasure" | "spell" | "door" | "table" | "macro"> = {
  text: {
    fields: (fields) => [fields.prose("text", "TRIALS.Form.text")],
    run: async ({ text }, { audience }) =>
      text.trim() ? announce({ text }, audience) : [unchanged("noText")],
  },
  treasure: {
    fields: (fields) => [fields.text("text", "TRIALS.Form.treasure")],
    targeting: itemTargeting,
    run: ({ text }, { targets, audience }) =>
      announce({ isTreasure: true, text, items: targets.map(({ uuid }) => uuid) }, audience),
  },
  spell: {
    targeting: { ...itemTargeting, isListed: isSpell },
    detail: ({ dc }) => (dc === undefined ? "" : localize("TRIALS.Block.spellDc", { target: dcText(dc) })),
    // No system can cast without a caster, so it is shown to the GM, who resolves it.
    async run({ dc }, { actors, targets }) {
      const victims = listOf(actors.map(({ name }) => name));
      const text = [
        actors.length > 0 ? localize("TRIALS.Spell.castAt", { victims }) : localize("TRIALS.Spell.cast"),
        dc !== undefined &&
          localize(worldDice()?.mechanic === "d20" ? "TRIALS.Spell.dc" : "TRIALS.Spell.target", {
            dc,
            target: dcText(dc),
          }),
      ];
      await announce({ text: text.filter(Boolean).join(" "), items: targets.map(({ uuid }) => uuid) }, []);
      return null;
    },
  },
  door,
  table,
  macro,
};
