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
  const isWrong = (door: WallDocument): boolean => holdersOf(door.uuid).length > 0 !== (door.ds === LOCKED);
  const doors = [...new Set(lockablesAt(targets))]
    .filter((one) => one instanceof WallDocument)
    .filter(isWrong);
  const writes = [...Map.groupBy(doors, ({ parent }) => parent)].map(async ([scene, own]) => {
    const changes = own.map(({ id, ds }) => ({ _id: id ?? "", ds: ds === LOCKED ? CLOSED : LOCKED }));
    await scene?.updateEmbeddedDocuments("Wall", changes, { ...OURS } as never);
  });
  await Promise.all(writes);
}
