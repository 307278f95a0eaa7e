// A maze as paths, with a room for a unit.
import type { Point } from "../../../core/geometry/points.js";
import type { MazeBoard } from "../../../core/puzzle/board.js";
import { type MazeDirection, MAZE_DIRECTIONS } from "../../../core/puzzle/directions.js";
import { listOf, localize } from "../../../text.js";
import { centreOf } from "./search.js";
import { placeName } from "./tiles.js";

/** From a room's north-west corner. */
const WALLS: Record<MazeDirection, string> = { north: "h1", east: "m1 0v1", south: "m0 1h1", west: "v1" };
const ARROWS: Record<MazeDirection, string> = { north: "up", east: "right", south: "down", west: "left" };

export interface MazeContext {
  columns: number;
  height: number;
  viewBox: string;
  floor: string;
  trodden: string;
  walls: string;
  route: string;
  party: Point;
  entrance: Point;
  exit: Point | null;
  whereabouts: string;
  ways: { way: MazeDirection; label: string; arrow: string; isOpen: boolean }[];
}

type Room = NonNullable<MazeBoard["rooms"][number]>;

/** A maze keeps its unvisited rooms from one step to the next. */
const drawnRooms = new WeakMap<Room, { floor: string; walls: string }>();

function drawRoom(room: Room, id: number, columns: number): { floor: string; walls: string } {
  const known = drawnRooms.get(room);
  if (known) return known;
  const corner = `M${id % columns} ${Math.floor(id / columns)}`;
  const walls = MAZE_DIRECTIONS.filter((way) => !room.open.includes(way)).map((way) => corner + WALLS[way]);
  const drawn = { floor: `${corner}h1v1h-1z`, walls: walls.join("") };
  drawnRooms.set(room, drawn);
  return drawn;
}

export function mazeContext({ columns, rooms, at, entrance, exit, route }: MazeBoard): MazeContext {
  const paths = { floor: "", trodden: "", walls: "" };
  rooms.forEach((room, id) => {
    if (!room) return;
    const { floor, walls } = drawRoom(room, id, columns);
    paths.floor += floor;
    paths.walls += walls;
    if (room.isVisited) paths.trodden += floor;
  });
  const centre = (room: number): Point => centreOf(room, columns);
  const open = MAZE_DIRECTIONS.filter(
    (way) => rooms[at]?.open.includes(way) && !(at === entrance && way === "west"),
  );
  const wayName = (way: MazeDirection): string => localize(`TRIALS.Compass.${way}`);
  const height = rooms.length / columns;
  return {
    columns,
    height,
    viewBox: `-0.8 -0.2 ${columns + 1.6} ${height + 0.4}`,
    ...paths,
    route: route.map((room) => Object.values(centre(room)).join()).join(" "),
    party: centre(at),
    entrance: centre(entrance),
    exit: exit === null ? null : centre(exit),
    whereabouts: localize("TRIALS.Puzzle.whereabouts", {
      place: placeName(Math.floor(at / columns), at % columns),
      ways: listOf(open.map(wayName)),
    }),
    ways: MAZE_DIRECTIONS.map((way) => ({
      way,
      label: wayName(way),
      arrow: ARROWS[way],
      isOpen: open.includes(way),
    })),
  };
}
