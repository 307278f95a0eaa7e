// A door is locked for as long as any trial holds it.
import { MODULE_ID } from "../../constants.js";
import { holdersOf, lockablesAt } from "../trial/holders.js";

/** Foundry hands an update's options to every client, which can so tell these from a GM's own turn of the lock. */
const OURS = { [MODULE_ID]: { followsLock: true } };

export function isOurChange(options: object): boolean {
  return foundry.utils.getProperty(options, `${MODULE_ID}.followsLock`) === true;
}

/** Locks each that is held, and unlocks each that is not. Tokens among them need nothing. */
export async function settleDoors(targets: { uuid: string }[]): Promise<void> {
  const { LOCKED, CLOSED } = CONST.WALL_DOOR_STATES;
  for (const door of lockablesAt(targets)) {
    const isHeld = holdersOf(door.uuid).length > 0;
    if (door instanceof WallDocument && isHeld !== (door.ds === LOCKED))
      await door.update({ ds: isHeld ? LOCKED : CLOSED }, OURS as never);
  }
}
