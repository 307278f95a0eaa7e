// The one style of transition: rules are plain functions that change a working copy of the trial.
import type { Context, SaveRule } from "./context.js";
import { type Refusal, refuse } from "./refusals.js";
import type { RollResult } from "./roll.js";

/** One command's working copy of a trial. A refusal throws it away. */
export type Play<T, Known extends Context = Context> = T & {
  /** The trial as the command found it, which is never changed. */
  readonly before: T;
  readonly context: Known;
  idsMade: number;
  throwsMade: number;
};

/** Nothing, when a rule has been applied. */
export type MaybeRefusal = Refusal | undefined;

interface HasContext {
  context: Context;
}

/** For what a command makes, beside the entry that bears its own id. */
export function newId(play: Play<unknown>): string {
  return `${play.context.commandId}.${play.idsMade++}`;
}

/** The transition of a trial that has no state until it is started. */
export function withStart<Definition, State, Command extends { type: string }, Known extends Context>(
  start: (
    play: Play<{ definition: Definition; state: State | null }, Known>,
    command: Extract<Command, { type: "start" }>,
  ) => MaybeRefusal,
  follow: (
    play: Play<{ definition: Definition; state: State }, Known>,
    command: Exclude<Command, { type: "start" }>,
  ) => MaybeRefusal,
): (play: Parameters<typeof start>[0], command: Command) => MaybeRefusal {
  return (play, command) => {
    if (command.type === "start")
      return play.state ? refuse("alreadyStarted") : start(play, command as Parameters<typeof start>[1]);
    return play.state ? follow(...([play, command] as Parameters<typeof follow>)) : refuse("notStarted");
  };
}

export function nameOf({ context }: HasContext, actor: string): string {
  return context.character(actor)?.name ?? "";
}

export function isInParty({ context }: HasContext, actor: string): boolean {
  return context.character(actor)?.inParty ?? false;
}

export function isAlive({ context }: HasContext, actor: string): boolean {
  const character = context.character(actor);
  return character !== undefined && character.health !== "dead";
}

export function canAct({ context }: HasContext, actor: string): boolean {
  return context.character(actor)?.canAct ?? true;
}

export function saveRuleOf({ context }: HasContext, actor: string, save: string): SaveRule {
  return context.character(actor)?.saveRule?.(save) ?? { fails: false, evasion: "none" };
}

/** Refuses a sender who may not speak for this character. */
export function validateActor({ context }: HasContext, actor: string): MaybeRefusal {
  const character = context.character(actor);
  if (!character) return refuse("characterGone");
  return context.senderIsGm || character.ownedBySender
    ? undefined
    : refuse("notYourCharacter", character.name);
}

/** For what a character does, and not what happens to them. The GM has the last word on who is able. */
export function validateAction(play: HasContext, actor: string): MaybeRefusal {
  const isAble = play.context.senderIsGm || canAct(play, actor);
  return validateActor(play, actor) ?? (isAble ? undefined : refuse("cannotAct", nameOf(play, actor)));
}

/** A roll in chat counts once. */
export function refuseRecount(
  { message }: RollResult,
  isCounted: (message: string) => boolean,
): MaybeRefusal {
  return message !== undefined && isCounted(message) ? refuse("alreadyCounted") : undefined;
}
