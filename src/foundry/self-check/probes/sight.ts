// What we rely on in light and vision. Each probe has a scene of its own, seen through a selected token.
import { onLevel, twoLevels, UPPER_LEVEL } from "../../../compat.js";
import { MODULE_ID } from "../../../constants.js";
import type { Point } from "../../../core/geometry/points.js";
import { valueAt } from "../../../systems/actor-data.js";
import { seesToken } from "../../map/fog.js";
import { visionOf, isShownAt, Sight } from "../../map/sight.js";
import { placeOf } from "../../map/tokens.js";
import { makeHiddenScene, SCRATCH_MAP } from "../job/trap.js";
import { expectSame, expectSoon, present, presentSoon } from "../support/expect.js";
import { corner, middle, type Scratch, SQUARE } from "../support/scratch.js";
import type { SelfCheckStep } from "../support/step.js";
import { lookAt } from "../support/view.js";
import { wallAt } from "./map.js";

const PLAIN_SENSES = {
  isBlind: false,
  darkvision: 0,
  blindsight: 0,
  hasLowLightVision: false,
  dimPenalty: 0,
};
const UPPER_FLOOR = 20;

async function seeingThrough(
  scratch: Scratch,
  serial: number,
  data: { scene: object; token: object },
  task: (token: TokenDocument, scene: Scene) => Promise<void>,
): Promise<void> {
  const before = scratch.viewedScene();
  const tokens = [{ ...corner(1, 5), sight: { enabled: true, range: 10 }, ...data.token }];
  const scene = await makeHiddenScene({ ...SCRATCH_MAP, tokenVision: true, tokens, ...data.scene }, serial);
  const token = present("token", scene.tokens.contents[0]);
  try {
    await lookAt(scene, placeOf(token).level);
    (await presentSoon("token.object", () => token.object)).control();
    await task(token, scene);
  } finally {
    await lookAt(before);
  }
}

/** Both Foundry and our own reckoning must give this answer. */
async function expectSeen(token: TokenDocument, what: string, point: Point, isSeen: boolean): Promise<void> {
  const scene = present("token.parent", token.parent);
  const step = placeOf(token);
  const place = { ...point, elevation: step.elevation };
  await expectSoon(`testVisibility: ${what}`, () => isShownAt(place), isSeen);
  const vision = visionOf(token, scene, token.actor, PLAIN_SENSES);
  const light = new Sight(token, scene).lightAt(place, { step, facing: 0 }, vision);
  expectSame(`lightAt: ${what}`, light !== "dark", isSeen);
}

interface LampData extends Point {
  config: { dim: number };
}

function lampAt(row: number, config: object = {}, data: object = {}): LampData {
  return { ...middle(9, row), config: { dim: 7, ...config }, ...data };
}

function lightAgrees(scratch: Scratch): Promise<void> {
  const shade = {
    name: "Shade",
    shapes: [{ type: "rectangle", ...corner(5, 7), width: SQUARE, height: SQUARE }],
    behaviors: [{ type: "adjustDarknessLevel", system: { mode: 0, modifier: 1 } }],
  };
  const scene = {
    environment: { darknessLevel: 1, globalLight: { enabled: true, darkness: { max: 0.5 } } },
    lights: [
      lampAt(0),
      lampAt(2, {}, { hidden: true }),
      lampAt(4, { darkness: { max: 0.5 } }),
      lampAt(6, { angle: 90 }, { rotation: 90 }),
      lampAt(10),
      lampAt(10, { negative: true, dim: 3 }),
    ],
    walls: [wallAt(9, 0, { sight: 0 })],
    regions: [shade],
  };
  return seeingThrough(scratch, 2, { scene, token: {} }, async (token, made) => {
    await expectSeen(token, "light", middle(10, 0), true);
    await expectSeen(token, "globalLight.darkness", middle(5, 5), false);
    await expectSeen(token, "sight.range", middle(3, 5), true);
    await expectSeen(token, "wall.light", middle(8, 0), false);
    await expectSeen(token, "light.hidden", middle(9, 2), false);
    await expectSeen(token, "config.darkness", middle(9, 4), false);
    await expectSeen(token, "light.rotation", middle(8, 6), true);
    await expectSeen(token, "config.angle", middle(10, 6), false);
    await expectSeen(token, "config.negative", middle(9, 10), false);
    const others = await made.createEmbeddedDocuments("Token", [corner(2, 5), corner(5, 5)]);
    await expectSoon("Token#isVisible", () => others.map(seesToken), [true, false]);
    await token.update({ light: { dim: 20 } });
    await expectSeen(token, "token.light", middle(5, 5), true);
    await made.update({ environment: { darknessLevel: 0 } });
    await expectSeen(token, "globalLight", middle(7, 3), true);
    await token.update({ light: { dim: 0 } });
    await expectSeen(token, "adjustDarknessLevel", middle(5, 7), false);
  });
}

/** On v13, which has no levels, it is only a height. */
function upperLevel(scratch: Scratch): Promise<void> {
  const lights = [{ ...lampAt(5), elevation: UPPER_FLOOR }];
  const scene = {
    ...twoLevels(UPPER_FLOOR),
    environment: { darknessLevel: 1, globalLight: { enabled: false } },
    lights,
  };
  const token = { elevation: UPPER_FLOOR, ...onLevel(UPPER_LEVEL) };
  return seeingThrough(scratch, 3, { scene, token }, async (upstairs) => {
    await expectSeen(upstairs, "unlit", middle(9, 1), false);
    await expectSeen(upstairs, "lit", middle(9, 5), true);
  });
}

/** A floor's tiles lie over the tokens, and have a hole for each that is `visible`. */
function piecesOnMap(scratch: Scratch): Promise<void> {
  const scene = { environment: { globalLight: { enabled: true } } };
  return seeingThrough(scratch, 4, { scene, token: {} }, async (token, made) => {
    await expectSoon("Token#visible", () => token.object?.visible, true);
    expectSame("Token#isPreview", token.object?.isPreview, false);
    expectSame(
      "typeof Token#bars.bar1.visible",
      typeof valueAt(token, "object.bars.bar1.visible"),
      "boolean",
    );
    expectSame(
      "typeof canvas.fog.isPointExplored()",
      typeof canvas.fog?.isPointExplored(middle(9, 9)),
      "boolean",
    );
    // A mechanism's place is merged into the scene's flags, by two GMs at once.
    for (const piece of ["a", "b"])
      await made.setFlag(MODULE_ID, "pieces", { probe: { shifts: { [piece]: 1 } } });
    expectSame("Scene#flags", made.getFlag(MODULE_ID, "pieces"), { probe: { shifts: { a: 1, b: 1 } } });
  });
}

export const SIGHT_PROBES: SelfCheckStep[] = [
  { name: "TRIALS.SelfCheck.Step.light", run: lightAgrees },
  { name: "TRIALS.SelfCheck.Step.upperLevel", run: upperLevel },
  { name: "TRIALS.SelfCheck.Step.pieces", run: piecesOnMap },
];
