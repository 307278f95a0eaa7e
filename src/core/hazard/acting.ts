// Doing a hazard's actions: which of those that are due, how often, and to whom.
import { recordAct } from "./acts.js";
import { isMet } from "./audience.js";
import { type ExactAction, exactActionIn } from "./exact-action.js";
import type { Action } from "./fields/action.js";
import { hasVictims } from "./action-numbers.js";
import { addNote } from "./reports.js";
import type { HazardPlay } from "./site.js";
import type { Hazard } from "./state.js";
import { strikeAt } from "./strike.js";
import { showItself } from "./witnesses.js";

/** Of the actions that are due, those that are sure to be done, and those among which a die chooses one. */
export function choicesAmong(
  { definition, state }: Hazard,
  due: number[],
): { sure: number[]; byDie: number[] } {
  const picked = (pick: Action["pick"]): number[] =>
    due.filter((index) => definition.actions[index]?.pick === pick);
  const [next] = picked("inTurn").sort((a, b) => state.inTurn.indexOf(a) - state.inTurn.indexOf(b));
  const always = picked("always");
  return { sure: due.filter((index) => index === next || always.includes(index)), byDie: picked("byDie") };
}

/** One entry for each time that an action is to be done. */
export function pickActions(play: HazardPlay, due: number[]): ExactAction[] {
  const { state, context } = play;
  const { sure, byDie } = choicesAmong(play, due);
  const rolled = byDie.length > 0 ? byDie[context.rollDie(byDie.length) - 1] : undefined;
  const chosen = due.filter((index) => index === rolled || sure.includes(index));
  return chosen.flatMap((index) => {
    const action = exactActionIn(play, index);
    if (action?.pick === "inTurn") state.inTurn = [...state.inTurn.filter((other) => other !== index), index];
    return action ? Array<ExactAction>(action.times).fill(action) : [];
  });
}

export function rise(play: HazardPlay, action: Action): void {
  const { state, definition } = play;
  const depth = Math.min(state.depth + action.rise, definition.area.height || Infinity);
  if (depth <= state.depth) return;
  state.depth = depth;
  addNote(play, "rose", { amount: depth });
}

/** With nobody to strike it posts nothing, so that one left running in an empty room stays out of the chat. */
export function doAction(play: HazardPlay, action: ExactAction, victims: string[]): void {
  const strikesParty = showItself(play, victims, action.index);
  rise(play, action);
  const isStrike = victims.length > 0 && hasVictims(play.definition, action.index ?? -1);
  if (!isStrike && action.text === "" && action.onUse.length === 0)
    return recordAct(play, action, { targets: victims, witnessed: strikesParty });
  // What is only a word to the GM is not for the table.
  const witnessed = isStrike ? strikesParty : action.onUse.length > 0 && isMet(play.state);
  strikeAt(play, action, victims, { witnessed });
}

export function doActions(
  play: HazardPlay,
  due: number[],
  victimsOf: (action: ExactAction) => string[],
): void {
  for (const action of pickActions(play, due)) doAction(play, action, victimsOf(action));
}
