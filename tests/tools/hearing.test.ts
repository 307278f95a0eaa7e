// Who hears a sound, and when one is skipped, over the least of Foundry that it takes.
import { beforeEach, expect, it, vi } from "vitest";

vi.mock("../../src/systems/index.js", () => ({
  system: () => ({ members: (actor) => actor.members ?? [] }),
}));
vi.stubGlobal("Hooks", { on() {} });
const { playFile, playSound, volumeAt } = await import("../../src/foundry/sound/index.js");

const grid = { size: 100, distance: 5, units: "ft", isGridless: true };
const actorOf = (rest) => ({ isOwner: true, hasPlayerOwner: true, statuses: new Set(), ...rest });
const wallOf = (rest) => ({ c: [100, -500, 100, 500], sound: 20, door: 0, ds: 0, levels: [], ...rest });
let [played, now, load] = [[], 0, null];

beforeEach(() => {
  [played, now, load] = [[], now + 60_000, async () => {}];
  const audio = { locked: false, environment: "environment", interface: "interface" };
  vi.stubGlobal("game", { audio, user: {}, release: { generation: 14 }, settings: { get: () => true } });
  vi.stubGlobal("CONST", { WALL_DOOR_STATES: { OPEN: 1 }, WALL_DOOR_TYPES: { NONE: 0 } });
  vi.spyOn(performance, "now").mockImplementation(() => now);
  function Sound(src, { context }) {
    this.load = () => load(this);
    this.play = ({ volume }) => played.push([src.split("/").at(-1), context, volume]);
  }
  vi.stubGlobal("foundry", { audio: { Sound } });
});

/** Of a sound at 0, 0, for a token whose edge is so many feet to the east. */
function heard({ feet = 30, actor = actorOf(), walls = [], viewed, ...place } = {}) {
  const scene = { grid, walls: { contents: walls } };
  game.scenes = { current: viewed ?? scene };
  const _source = { x: feet * 20, y: -50, width: 1, height: 1, elevation: 0, level: "ground", ...place };
  scene.tokens = [{ actor, parent: scene, _source, getSize: () => ({ width: 100, height: 100 }) }];
  return Number(volumeAt({ scene, centre: { x: 0, y: 0 }, elevation: 0, level: "ground" }).toFixed(2));
}

it.each([
  ["beside it", { feet: 0 }, 1],
  ["at 30 ft", {}, 0.65],
  ["at 60 ft", { feet: 60 }, 0.3],
  ["at 65 ft", { feet: 65 }, 0],
  ["far above it", { elevation: 60 }, 0],
  ["on another level", { level: "cellar" }, 0],
  ["left on a scene that its player is not viewing", { viewed: {} }, 0],
  ["behind a wall", { walls: [wallOf()] }, 0],
  ["behind a curtain", { walls: [wallOf({ sound: 0, sight: 20 })] }, 0.65],
  ["behind an open door", { walls: [wallOf({ door: 1, ds: 1, isOpen: true })] }, 0.65],
  ["that is another player's", { actor: actorOf({ isOwner: false }) }, 0],
  ["that is deafened", { actor: actorOf({ statuses: new Set(["deafened"]) }) }, 0],
  ["of the whole party", { actor: actorOf({ isOwner: false, members: [actorOf({ uuid: "ana" })] }) }, 0.65],
])("a token %s", (_, setting, volume) => expect(heard(setting)).toBe(volume));

it("a GM hears only the scene that they are viewing", () => {
  game.user.isGM = true;
  game.scenes = { current: {} };
  expect([game.scenes.current, {}].map((scene) => volumeAt({ scene, centre: { x: 0, y: 0 } }))).toEqual([
    1, 0,
  ]);
});

const settled = () => new Promise((resolve) => setImmediate(resolve));

it("each sound has its channel, and two at once play as one", async () => {
  for (const name of ["flame", "flame", "glint", "lever"]) playSound(name);
  await settled();
  expect(played).toEqual([
    ["flame.wav", "environment", 1],
    ["glint.wav", "interface", 0.45],
    ["lever.wav", "interface", 1],
  ]);
});

it("one that is out of earshot is not fetched, and one that is late or broken is skipped", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const slowly = async () => (now += 4000);
  const tries = [
    [() => expect.unreachable(), { volume: 0 }],
    [slowly, {}],
    [async (sound) => (sound.failed = true), {}],
    [() => Promise.reject(new Error("No such file")), {}],
    [slowly, { latestMs: Infinity }],
  ];
  for (const [index, [loading, playing]] of tries.entries()) {
    load = loading;
    playFile(`${index}.ogg`, playing);
    await settled();
  }
  expect([played.map(([src]) => src), warn.mock.calls.length]).toEqual([["4.ogg"], 1]);
});
