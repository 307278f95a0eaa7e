// What a trial has done to the world. The core describes it; the Foundry layer carries it out.
import * as v from "valibot";
import type { Rules } from "../rulesets/index.js";
import { fields, figure, flag, identifier, oneOf } from "../schema.js";
import { damageSchema } from "./damage.js";
import { happensToCharacters, outcomeSchema } from "./outcomes.js";
import { throwsSchema } from "./throw-format.js";

/** A condition brought it about, and it stays when that wears off: one who wakes is still prone. */
const lasting = v.optional(flag);

/** Why an effect left something as it was. Five are the statuses of a hazard. */
export const UNCHANGED_REASONS = [
  "noEffect",
  "noHitPoints",
  "immune",
  "alreadySo",
  "alreadyHas",
  "alreadyFighting",
  "alreadyPaused",
  "alreadyStarted",
  "alreadyEnded",
  "notStarted",
  "noCluesLeft",
  "stillLocked",
  "noText",
  "noXp",
  "blocked",
  "blockedPartWay",
  "partyMovesOnce",
  "trapsOff",
  "armed",
  "active",
  "spent",
  "disabled",
  "broken",
  "failed",
] as const;
export type UnchangedReason = (typeof UNCHANGED_REASONS)[number];

const place = { x: figure, y: figure, elevation: figure, level: v.optional(identifier) };
const fieldValue = v.union([figure, flag]);

/** What an effect did: all that is needed to undo it. The first three are on the effect's actor. */
export const changeSchema = v.union([
  fields({ path: identifier, by: figure, lasting }),
  fields({ condition: identifier, was: figure, lasting }),
  /** By worth, since the coins that were paid or given in change may not come back. */
  fields({ coin: figure }),
  /** These three also say how it was left, since an undo spares what has changed again. */
  fields({ document: identifier, field: identifier, was: fieldValue, is: v.optional(fieldValue) }),
  fields({ token: identifier, ...place, to: v.optional(fields(place)) }),
  fields({ created: identifier, usage: v.string() }),
  /** An Item that was taken from an actor, as JSON. */
  fields({ removed: v.string(), from: identifier }),
  /** The id of a command that another trial took, and can take back. */
  fields({ trial: identifier, command: identifier }),
  fields({
    unchanged: oneOf(UNCHANGED_REASONS),
    name: v.optional(v.string()),
    target: v.optional(identifier),
  }),
  fields({ irreversible: v.literal(true), hasChanged: v.optional(flag) }),
]);
export type Change = v.InferOutput<typeof changeSchema>;

/** An effect that reports this is never taken back, and so never done twice. The GM is told instead. */
export const IRREVERSIBLE: Change = { irreversible: true };

/** An undo reports this when it finds the world moved on, and leaves it to the GM. */
export const CHANGED_SINCE: Change = { irreversible: true, hasChanged: true };

/** With a `target`, the effect is run again if whatever made that so is taken back. */
export function unchanged(reason: UnchangedReason, name?: string, target?: string): Change {
  return { unchanged: reason, name, target };
}

export function changesAnything(changes: Change[] | null | undefined): boolean {
  return changes?.some((change) => !("unchanged" in change)) ?? false;
}

/** For the engines whose commands an outcome may send. */
export const takeBackSchema = fields({ type: v.literal("takeBack"), command: identifier });

export const effectSchema = v.variant("kind", [
  outcomeSchema,
  /** Damage whose dice the rules have rolled already. */
  fields({ kind: v.literal("rolledDamage"), damage: v.array(damageSchema), dice: throwsSchema }),
  /** Taken from a purse. `toll` tells one payment of a toll from the next. */
  fields({ kind: v.literal("payment"), amount: figure, toll: v.optional(figure) }),
  /** Puts someone back as they were. */
  fields({ kind: v.literal("revert"), changes: v.array(changeSchema) }),
  /** Something that a feature has its own Foundry layer do to a character. */
  fields({ kind: v.literal("task"), task: identifier, data: v.record(v.string(), v.unknown()) }),
]);
export type Effect = v.InferOutput<typeof effectSchema>;

export function isDamage(
  effect: Effect,
): effect is Extract<Effect, { kind: "damage" | "fall" | "rolledDamage" }> {
  const { kind } = effect;
  return kind === "damage" || kind === "fall" || kind === "rolledDamage";
}

/** Such an effect happens once to each actor. Any other happens once. */
export function isPerCharacter(effect: Effect): boolean {
  const { kind } = effect;
  if (kind === "rolledDamage" || kind === "payment" || kind === "revert" || kind === "task") return true;
  return happensToCharacters(effect);
}

/** What a log entry set off. The entry keeps it, so that a later edit does not reach back. */
export const loggedEffectsSchema = v.optional(
  v.array(
    fields({
      effects: v.array(effectSchema),
      actors: v.array(identifier),
      chain: v.optional(v.array(identifier)),
    }),
  ),
);

/**
 * Effects that should stand now. An engine lists a cause for as long as a correction could reach it, with no actors
 * while it is undone. What a cause did is final once it is no longer listed, unless it was temporary.
 */
export interface Consequence<Command = unknown> {
  /** The log entry, the save or the ending that calls for them. */
  cause: string;
  /** The key of the chat card that reports them. */
  card: string;
  actors: string[];
  effects: Effect[];
  /** What severities are reckoned by. The rules are the world's unless they are given. */
  level?: number;
  rules?: Rules;
  /** They wear off as soon as they are no longer listed. */
  isTemporary?: boolean;
  /** It befalls someone whom players cannot see, so they are not shown its dice. */
  isSecret?: boolean;
  /** The trials whose outcomes led here. */
  chain?: string[];
  /** Its place in the list is its place in time, even if it is redone after what follows it. */
  isInOrder?: boolean;
  /** A correction may change that place while it stands. */
  mayMove?: boolean;
  /** What the GM's Undo means, where the trial would otherwise go on as if the effect stood. */
  undoCommand?: Command;
}

/** Each trial has one ending at a time. */
export const ENDING = "ending";

/** A cause that has been undone, and may be redone. */
export function withdrawn(cause: string): Consequence<never> {
  return { cause, card: "", actors: [], effects: [] };
}
