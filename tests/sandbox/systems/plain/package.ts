// An invented system that no module knows, with none of the usual data paths.
import { CART, ROPE_TEXT } from "../support/actors.js";
import { tableOf } from "../support/tables.js";

/** Talents and resolve add to a d20. A craft is a percentage to roll under. */
function person(type, vigour, guard, talents, resolve, crafts, shrugsOff = []) {
  return {
    type,
    system: {
      standing: { rank: type === "wanderer" ? 3 : 1, renown: 0 },
      vigour: { current: vigour, limit: vigour },
      guard,
      shrugsOff,
      talents: tableOf("climb sneak notice lore parley", (key, index) => ({ bonus: talents[index] })),
      resolve: tableOf("body wits spirit", (key, index) => ({ bonus: resolve[index] })),
      crafts: tableOf("locks herbs", (key, index) => ({ percent: crafts[index] })),
    },
  };
}

export const plainPackage = () => ({
  title: "Plain Tales",
  version: "1.0.0",
  types: { Actor: ["wanderer", "foe", "thing"], Item: ["gear"] },
  characters: {
    fighter: person("wanderer", 28, 18, [5, 1, 0, 0, 1], [4, 1, 0], [15, 20]),
    rogue: person("wanderer", 21, 14, [2, 7, 5, 1, 2], [1, 5, 1], [70, 25]),
    wizard: person("wanderer", 17, 12, [-1, 2, 1, 5, 0], [1, 2, 3], [30, 45]),
    cleric: person("wanderer", 24, 16, [2, -1, 3, 2, 3], [2, -1, 5], [10, 65], ["fire"]),
  },
  goblin: person("foe", 7, 15, [1, 6, -1, 0, -1], [0, 2, -1], [25, 10]),
  otherActors: [{ ...CART, type: "thing", system: { load: 400 } }],
  item: { type: "gear", system: { notes: ROPE_TEXT } },
});
