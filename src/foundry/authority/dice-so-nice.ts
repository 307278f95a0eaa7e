// All that we ask of the module Dice So Nice, in its versions 5 and 6.
import { valueAt } from "../../systems/actor-data.js";

const ID = "dice-so-nice";

interface Dice3D {
  /** Resolves when the dice have landed, to whether they were shown. */
  showForRoll(roll: Roll, user: User, synchronize: boolean): Promise<boolean | undefined>;
}

export function hasDiceSoNice(): boolean {
  return game.modules.get(ID)?.active ?? false;
}

function isOn(setting: string): boolean {
  return (
    game.settings.settings.has(`${ID}.${setting}` as never) &&
    game.settings.get(ID as never, setting as never) === true
  );
}

/** Not where the GM has told it to show results at once, or to show no dice in a fight. */
export function resultsWaitForDice(): boolean {
  const isOff = !hasDiceSoNice() || (!!game.combat?.started && isOn("disabledDuringCombat"));
  return !isOff && !isOn("immediatelyDisplayChatMessages");
}

/** Version 5 keeps a user's switch in `enabled`, and version 6 in `visibility`. */
export function seesDice(user: User): boolean {
  const choice = (name: string): unknown => valueAt(user, `flags.${ID}.settings.${name}`);
  return (
    user.active && (choice("visibility") ? choice("visibility") !== "none" : choice("enabled") !== false)
  );
}

/** There is none without a canvas. A tab in the background would keep its dice, and throw them long after the result. */
function dice3d(): Dice3D | undefined {
  return document.hidden || !seesDice(game.user) ? undefined : (game as { dice3d?: Dice3D }).dice3d;
}

export function showsDiceHere(): boolean {
  return dice3d() !== undefined;
}

/** In this tab alone: Dice So Nice passes a roll on to nobody if its sender has 3D dice off. */
export async function showRoll(roll: Roll): Promise<boolean> {
  return (await dice3d()?.showForRoll(roll, game.users.activeGM ?? game.user, false)) === true;
}
