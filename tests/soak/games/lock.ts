// Locks, with tries, a key and a trap.
import { pick } from "../../../src/core/random.js";
import { lockEngine } from "../../../src/core/lock/engine.js";
import { playerView } from "../../../src/core/lock/view.js";
import { idIn, PARTY, rollOf, SCENE_OUTCOMES } from "./common.js";

const targets = [{ uuid: "Scene.vault.Wall.door", name: "Door" }];
const onFail = [{ kind: "damage" }, { kind: "condition" }];

export const lock = {
  kind: "lock",
  engine: lockEngine,
  definitions: [
    { targets, pick: { onFail }, onOpen: SCENE_OUTCOMES },
    {
      targets,
      force: { tries: null, onFail },
      sharesTries: true,
      key: { name: "Iron Key", isUsedUp: true },
      trap: { targets: [{ uuid: "Item.needle", name: "Needle" }] },
    },
  ],
  extraContext: () => ({
    partyLevel: 3,
    isPaused: false,
    canReach: (actor) => actor !== PARTY.at(-1),
    keyOf: (actor) => (actor === PARTY[0] ? `${actor}.Item.key` : undefined),
  }),
  views: playerView,
  commands({ definition, state }, actor, die) {
    const entry = idIn(state.log, die);
    return [
      ...["pick", "force"].map((way) => ({ type: "try", way, actor, roll: rollOf(die) })),
      { type: "useKey", actor },
      { type: "lock" },
      { type: pick(["start", "unlock", "undo"], die) },
      { type: "undo", entry },
      { type: "correct", entry, passed: die(2) === 1 },
      { type: "takeBack", command: state.log.at(-1)?.id ?? "none" },
      { type: "revise", definition: { ...definition, level: die(10) } },
    ];
  },
};
