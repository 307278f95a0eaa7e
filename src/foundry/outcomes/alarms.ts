// Outcomes that make a stir: a sound, a pause, hidden foes, a fight.
import { onLevel } from "../../compat.js";
import { distanceBetween } from "../../core/geometry/points.js";
import { type Change, unchanged } from "../../core/trial/effects.js";
import type { Changes } from "../../systems/adapter.js";
import { localize } from "../../text.js";
import { freeSpaces } from "../map/landings.js";
import { middleOf, tokenAt } from "../map/tokens.js";
import { pixelsPerFoot } from "../map/units.js";
import { playForEveryone } from "../sound/broadcast.js";
import { created, setField } from "./documents.js";
import {
  forAllTargets,
  instancesOf,
  type OutcomeContext,
  type OutcomeHandler,
  type OutcomeHandlers,
  type Targeting,
} from "./registry.js";
import { announce } from "./world.js";

/** The summoned appear within this many squares. */
const SUMMONING_SQUARES = 4;

/** Puts the characters and the chosen foes into the scene's combat, for the GM to begin. */
async function startCombat({ actors, origin }: OutcomeContext, foes: TokenDocument[]): Changes {
  const scene = foes[0]?.parent ?? origin?.scene ?? game.scenes.active;
  if (!scene) return null;
  const existing = game.combats.find((one) => one.scene === scene);
  const combat = existing ?? (await Combat.create({ scene: scene.id, active: true }));
  if (!combat) return null;

  const tokens = scene.tokens.filter(
    (token) => foes.includes(token) || actors.some((actor) => actor === token.actor),
  );
  const fighting = combat.combatants.filter(({ tokenId }) => tokens.some(({ id }) => id === tokenId));
  const newcomers = tokens
    .filter(({ id }) => !fighting.some(({ tokenId }) => tokenId === id))
    .map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: scene.id, actorId, hidden }));
  const added = (await combat.createEmbeddedDocuments("Combatant", newcomers)) ?? [];
  const found = existing ? [existing, ...fighting] : [];
  return [
    ...[...(existing ? [] : [combat]), ...added].map(created),
    ...found.map(({ uuid }) => unchanged("alreadyFighting", undefined, uuid)),
  ];
}

async function summonCreatures(outcomeContext: OutcomeContext<Actor>): Changes {
  const { origin, targets } = outcomeContext;
  if (!origin || targets.length === 0) return null;
  const { scene, centre, level, elevation } = origin;
  const spaces = freeSpaces(scene, centre, SUMMONING_SQUARES * scene.grid.size, level);
  const tokens = [];
  for (const [index, actor] of targets.entries()) {
    const corner = scene.grid.getTopLeftPoint(spaces[index] ?? centre);
    const place = { x: Math.round(corner.x), y: Math.round(corner.y), elevation, ...onLevel(level) };
    tokens.push((await actor.getTokenDocument(place)).toObject());
  }
  const summoned = (await scene.createEmbeddedDocuments("Token", tokens)) ?? [];
  return [...summoned.map(created), ...((await startCombat(outcomeContext, summoned)) ?? [])];
}

/** Tokens that players own, and secret ones, are hidden for reasons of their own. */
async function raiseAlarm(feet: number, { origin }: OutcomeContext): Promise<Change[]> {
  const changes = await announce({ text: localize("TRIALS.Effect.alarm") });
  if (!origin) return changes;
  const earshot = feet * pixelsPerFoot(origin.scene.grid);
  const roused = origin.scene.tokens.filter(
    (token) =>
      !token.actor?.hasPlayerOwner &&
      token.disposition !== CONST.TOKEN_DISPOSITIONS.SECRET &&
      distanceBetween(middleOf(token), origin.centre) <= earshot,
  );
  const shown = await Promise.all(roused.map((token) => setField(token, "hidden", false)));
  return [...changes, ...shown.flat()];
}

export const tokenTargeting: Targeting<TokenDocument> = { ...instancesOf(TokenDocument), at: tokenAt };

const reveal: OutcomeHandler<"reveal", TokenDocument> = {
  targeting: tokenTargeting,
  run: (_outcome, { targets }) =>
    forAllTargets(targets, (token) => setField(token, "hidden", false, token.name)),
};

const combat: OutcomeHandler<"combat", TokenDocument> = {
  targeting: tokenTargeting,
  run: (_outcome, context) => startCombat(context, context.targets),
};

const summon: OutcomeHandler<"summon", Actor> = {
  // A token needs an actor of this world.
  targeting: {
    among: ["Actor"],
    accept: (document) => (document instanceof Actor && !document.pack ? document : undefined),
  },
  run: (_outcome, context) => summonCreatures(context),
};

export const alarmOutcomes: OutcomeHandlers<"reveal" | "combat" | "summon" | "alarm" | "sound" | "pause"> = {
  reveal,
  combat,
  summon,
  alarm: {
    fields: (fields) => [fields.number("feet", "TRIALS.Form.withinFeet", { min: 1, max: 5000 })],
    detail: ({ feet }) => localize("TRIALS.feet", { feet }),
    run: ({ feet }, outcomeContext) => raiseAlarm(feet, outcomeContext),
  },
  sound: {
    fields: (fields) => [fields.sound("path", "TRIALS.Outcome.sound")],
    async run({ path }) {
      if (!path) return null;
      playForEveryone(path);
      return [];
    },
  },
  pause: {
    async run() {
      if (game.paused) return [unchanged("alreadyPaused")];
      game.togglePause(true, { broadcast: true });
      return [];
    },
  },
};
