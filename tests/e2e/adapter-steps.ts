import { configurePlain } from "./systems.js";
import { CART_ID, CHARACTERS, USERS } from "./table.js";

/** Gives the page `adapter`, `brenna`, `thorgrim`, `cart`, and `find(name, source?)` for one of her statistics. */
export async function sitDown(table, system) {
  const gm = await table.join(USERS.gm);
  if (system === "plain") await configurePlain(gm);
  await gm.page.evaluate(
    (ids) => {
      const adapter = game.modules.get("trials-and-traps").api.getAdapter();
      const [brenna, thorgrim, cart] = ids.map((id) => game.actors.get(id));
      const find = (name, source) =>
        adapter.statistics(brenna, source).find((statistic) => statistic.name === name);
      Object.assign(globalThis, { adapter, brenna, thorgrim, cart, find });
    },
    [CHARACTERS.fighter.actorId, CHARACTERS.cleric.actorId, CART_ID],
  );
  return gm;
}
