// Builds a maze as a scene that tokens can walk.
import * as v from "valibot";
import type { FloorPlan, Room } from "../../core/puzzle/board.js";
import type { AnyPuzzle } from "../../core/puzzle/kind.js";
import { kindOf } from "../../core/puzzle/registry.js";
import { check, wholeNumber } from "../../core/schema.js";
import { localize } from "../../text.js";
import { askQuestions, type Question, type Reply } from "../forms/dialogs.js";
import { features } from "../trial/features.js";
import { type Report, withProgress } from "../ui/progress.js";
import { monsterChoices, monstersFor, placeMonsters } from "./maze-monsters.js";

const SQUARE = 100;
const ROOM = 2 * SQUARE;
/** Rooms' worth of open floor before the entrance and beyond the exit. */
const APPROACH = 2;
const WALL = { thickness: 24, colour: "#3a3440" };
/** Seen from its start to its end, a wall with this direction stops what comes from its left. */
const STOPS_FROM_LEFT = 1 as CONST.WALL_DIRECTIONS;
/** For sight, light and sound. v13 and v14 name the constant differently. */
const UNHINDERED = 0 as CONST.WALL_SENSE_TYPES;

type Line = FloorPlan["walls"][number];

function inPixels([x1, y1, x2, y2]: Line): Line {
  return [(x1 + APPROACH) * ROOM, y1 * ROOM, (x2 + APPROACH) * ROOM, y2 * ROOM];
}

/** Players are never shown walls, so each is drawn too. */
function drawingOf([x1, y1, x2, y2]: Line): DrawingDocument.CreateData {
  const { thickness, colour } = WALL;
  return {
    author: game.user.id,
    x: x1 - thickness / 2,
    y: y1 - thickness / 2,
    shape: { type: "r", width: x2 - x1 + thickness, height: y2 - y1 + thickness },
    fillType: CONST.DRAWING_FILL_TYPES.SOLID,
    fillColor: colour,
    fillAlpha: 1,
    strokeWidth: 0,
    locked: true,
  };
}

/** It runs south, so its left is the inside of the maze. */
function sealAt({ column, row }: Room): WallDocument.CreateData {
  const senses = { sight: UNHINDERED, light: UNHINDERED, sound: UNHINDERED };
  return { c: inPixels([column, row, column, row + 1]), dir: STOPS_FROM_LEFT, ...senses };
}

function sceneData(name: string, plan: FloorPlan, seals: boolean): Scene.CreateData {
  const lines = plan.walls.map(inPixels);
  return {
    name,
    width: (plan.columns + 2 * APPROACH) * ROOM,
    height: plan.rows * ROOM,
    // With none, the maze reaches the scene's edge, and nobody can walk round it.
    padding: 0,
    grid: { type: CONST.GRID_TYPES.SQUARE, size: SQUARE },
    tokenVision: true,
    environment: { globalLight: { enabled: true } },
    walls: [...lines.map((c) => ({ c })), ...(seals ? [sealAt(plan.entrance)] : [])],
    drawings: lines.map(drawingOf),
  };
}

interface Stocking {
  traps: number | null;
  /** Their UUIDs. */
  actors?: string[];
  monsters?: number | null;
  seals: boolean;
}

/** Left blank, there is one of each. */
function monsterCount({ monsters, actors = [] }: Stocking): number {
  return monsters ?? actors.length;
}

function checkStocking(answers: Stocking, deadEnds: number): Reply {
  const [traps, monsters] = [answers.traps ?? 0, monsterCount(answers)];
  const count = wholeNumber(0, deadEnds);
  const checked = check(v.object({ traps: count, monsters: count }), { traps, monsters });
  if (!checked.ok) return checked;
  if (monsters > 0 && !answers.actors?.length) return localize("TRIALS.Puzzle.noMonsters");
  return (
    traps + monsters <= deadEnds ||
    localize("TRIALS.Puzzle.fewDeadEnds", { count: deadEnds, traps, monsters })
  );
}

async function askForStocking(deadEnds: number): Promise<Stocking | null> {
  const choices = await monsterChoices();
  const hint = localize("TRIALS.Puzzle.deadEnds", { count: deadEnds });
  const ofMonsters: Question[] = [
    { name: "actors", label: "TRIALS.Puzzle.monsters", choices, isMany: true },
    {
      name: "monsters",
      label: "TRIALS.Puzzle.monsterCount",
      type: "number",
      hint: localize("TRIALS.Puzzle.monsterHint"),
    },
  ];
  return askQuestions<Stocking>(
    localize("TRIALS.Puzzle.buildScene"),
    [
      { name: "traps", label: "TRIALS.Puzzle.traps", type: "number", value: Math.min(3, deadEnds), hint },
      ...(choices.length > 0 ? ofMonsters : []),
      { name: "seals", label: "TRIALS.Puzzle.seals", type: "checkbox", value: false },
    ],
    (answers) => checkStocking(answers, deadEnds),
  );
}

async function build(name: string, plan: FloorPlan, answers: Stocking, report: Report): Promise<void> {
  const [traps, monsters] = [answers.traps ?? 0, monsterCount(answers)];
  const actors = await monstersFor(answers.actors?.slice(0, monsters) ?? []);
  const scene = await Scene.create(sceneData(name, plan, answers.seals) as Scene.CreateData);
  if (!scene) throw new Error(localize("TRIALS.Error.notCreated"));
  // Traps and monsters go on the level that is being viewed.
  await scene.view();
  report(0.6);

  const centres = plan.deadEnds.map(({ column, row }) => ({
    x: (column + APPROACH + 0.5) * ROOM,
    y: (row + 0.5) * ROOM,
  }));
  await Promise.all([
    placeMonsters(scene, actors, centres.slice(traps, traps + monsters)),
    ...features.map((feature) => feature.placeInRooms?.(scene, centres.slice(0, traps), ROOM / SQUARE)),
  ]);
}

export async function buildScene(name: string, puzzle: AnyPuzzle): Promise<void> {
  const plan = kindOf(puzzle).floorPlan?.(puzzle);
  const answers = plan && (await askForStocking(plan.deadEnds.length));
  if (!plan || !answers) return;
  await withProgress(localize("TRIALS.Working.building"), (report) => build(name, plan, answers, report));
}
