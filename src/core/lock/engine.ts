import { degreeOf } from "../mechanics/judge.js";
import { ruleSetFor } from "../rulesets/index.js";
import type { Context } from "../trial/context.js";
import { type Consequence, type Effect, withdrawn } from "../trial/effects.js";
import { type MaybeRefusal, nameOf, type Play, refuseRecount, validateAction } from "../trial/play.js";
import { refuse } from "../trial/refusals.js";
import { type Degree, isPass } from "../trial/roll.js";
import type { Engine } from "../trial/trial.js";
import { type CommandOf, type LockCommand, lockCommandSchema } from "./commands.js";
import { type LockDefinition, lockSchema, type Way } from "./definition.js";
import {
  type Entry,
  exactDc,
  isLocked,
  isTry,
  type Lock,
  type LockState,
  lockStateSchema,
  triesLeft,
  type Try,
} from "./state.js";

export interface LockContext extends Context {
  partyLevel: number;
  isPaused: boolean;
  canReach(actor: string): boolean;
  /** The UUID of an item of theirs that fits. */
  keyOf(actor: string): string | undefined;
}

type LockPlay = Play<Lock, LockContext>;

/** The task that takes one `item` from a character. */
export const SPEND_KEY = "spendKey";

/** Of those from before it was last locked. */
const ENTRIES_KEPT = 30;

export const lockEngine: Engine<LockDefinition, LockState, LockCommand, LockContext> = {
  definitionSchema: lockSchema,
  stateSchema: lockStateSchema,
  commandSchema: lockCommandSchema,
  playerCommands: ["try", "useKey"],
  initialState: () => ({ log: [] }),
  copyState: () => ({ log: [] }),
  copyParts: ({ log }) => ({ log: [...log] }),
  transition,
  consequences: ({ state }) => state.log.filter(isTry).map(consequenceOf),
  cards: ({ state }) =>
    Object.fromEntries(state.log.filter(isTry).map(({ id, degree, isUndone }) => [id, [degree, isUndone]])),
};

function consequenceOf({ id, actor, effects, level, rules, isUndone }: Try): Consequence<never> {
  return isUndone ? withdrawn(id) : { cause: id, card: id, actors: [actor], effects, level, rules };
}

function transition(play: LockPlay, command: LockCommand): MaybeRefusal {
  const { state } = play;
  const latest = state.log.findLast(({ isUndone }) => !isUndone);
  switch (command.type) {
    case "try":
      return validateTry(play, command.actor) ?? tryWay(play, command);
    case "useKey":
      return validateTry(play, command.actor) ?? useKey(play, command.actor);
    case "start":
      if (play.definition.targets.length === 0) return refuse("nothingToLock");
      return isLocked(state) ? undefined : turn(play, "lock");
    case "lock":
      // On a lock that is locked, it only gives back the tries.
      return isLocked(state) && !(latest && isTry(latest)) ? refuse("alreadyLocked") : turn(play, "lock");
    case "unlock":
      return isLocked(state) ? turn(play, "unlock") : refuse("alreadyUnlocked");
    case "undo":
      return amend(state, command.entry ?? latest?.id, (entry) => ({ ...entry, isUndone: true }));
    case "takeBack":
      if (latest?.id !== command.command) return refuse("changedSince");
      return amend(state, latest.id, (entry) => ({ ...entry, isUndone: true }));
    case "correct":
      return correct(play, command);
    case "revise":
      return void (play.definition = command.definition);
  }
}

function turn({ state, context }: LockPlay, kind: "lock" | "unlock"): undefined {
  state.log = [
    ...(kind === "lock" ? state.log.slice(-ENTRIES_KEPT) : state.log),
    { id: context.commandId, kind },
  ];
}

function validateTry(play: LockPlay, actor: string): MaybeRefusal {
  const { senderIsGm, isPaused, canReach } = play.context;
  const refusal = validateAction(play, actor);
  if (refusal) return refusal;
  if (!isLocked(play.state)) return refuse("alreadyUnlocked");
  if (senderIsGm) return undefined;
  if (isPaused) return refuse("gamePaused");
  return canReach(actor) ? undefined : refuse("outOfReach", nameOf(play, actor));
}

function levelOf({ definition, context }: LockPlay): number {
  return definition.level ?? context.partyLevel;
}

function record(
  play: LockPlay,
  entry: Pick<Try, "kind" | "actor" | "degree" | "check" | "effects">,
): undefined {
  const { commandId: id, rules } = play.context;
  play.state.log.push({ id, name: nameOf(play, entry.actor), level: levelOf(play), rules, ...entry });
}

/** A success at a cost opens it, and pays what a failure would. */
function effectsOf({ trap, onOpen, ...ways }: LockDefinition, way: Way, degree: Degree): Effect[] {
  const isClean = isPass(degree) && degree !== "successAtCost";
  const springs = trap.targets.length > 0 && (trap.springs === "keyless" || way === "force" || !isClean);
  return [
    ...(springs ? [{ kind: "hazard", action: "spring", targets: trap.targets } as const] : []),
    ...(isClean ? [] : (ways[way]?.onFail ?? [])),
    ...(isPass(degree) ? onOpen : []),
  ];
}

function tryWay(play: LockPlay, { way, actor, roll }: CommandOf<"try">): MaybeRefusal {
  const { definition, state, context } = play;
  const terms = definition[way];
  if (!terms) return refuse("noSuchWay");
  if (!context.senderIsGm) {
    const name = nameOf(play, actor);
    if (triesLeft(play, way, actor) === 0) return refuse("noTriesLeft", name);
    if (terms.needsTraining && !context.character(actor)?.isTrained(terms.skill))
      return refuse("untrained", name);
  }
  const recount = refuseRecount(roll, (message) =>
    state.log.some((entry) => isTry(entry) && !entry.isUndone && entry.check?.roll.message === message),
  );
  if (recount) return recount;
  const dc = exactDc(terms.dc, levelOf(play), context.rules);
  const degree = degreeOf(roll, dc, ruleSetFor(context.rules).hasDegrees);
  return record(play, {
    kind: way,
    actor,
    degree,
    check: { roll, dc },
    effects: effectsOf(definition, way, degree),
  });
}

function useKey(play: LockPlay, actor: string): MaybeRefusal {
  const { key, onOpen } = play.definition;
  const item = play.context.keyOf(actor);
  if (!item) return refuse("noKey", nameOf(play, actor));
  const spending: Effect[] = key.isUsedUp ? [{ kind: "task", task: SPEND_KEY, data: { item } }] : [];
  return record(play, { kind: "key", actor, degree: "success", effects: [...spending, ...onOpen] });
}

function amend({ log }: LockState, id: string | undefined, change: (entry: Entry) => Entry): MaybeRefusal {
  const entry = log.find((one) => one.id === id && !one.isUndone);
  if (!entry) return refuse("entryGone");
  return void (log[log.indexOf(entry)] = change(entry));
}

function correct({ definition, state }: LockPlay, { entry: id, passed }: CommandOf<"correct">): MaybeRefusal {
  const entry = state.log.filter(isTry).find((one) => one.id === id);
  if (!entry || entry.kind === "key") return refuse("entryGone");
  const degree = passed ? "success" : "failure";
  const effects = effectsOf(definition, entry.kind, degree);
  return amend(state, id, () => (entry.degree === degree ? entry : { ...entry, degree, effects }));
}
