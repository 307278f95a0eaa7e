// Coordinates are a point {x, y} or an offset {i, j}, where i is the row and j the column.
import { fail, guard } from "../strict.js";

export const GRID_TYPES = { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 };

class BaseGrid {
  constructor({ type, size, distance, units }) {
    Object.assign(this, { type, size, distance, units, sizeX: size, sizeY: size });
  }

  get isGridless() {
    return this.type === GRID_TYPES.GRIDLESS;
  }
  get isSquare() {
    return this.type === GRID_TYPES.SQUARE;
  }
  get isHexagonal() {
    return this.type >= GRID_TYPES.HEXODDR;
  }

  getOffset(coords) {
    return "i" in coords ? { i: coords.i, j: coords.j } : this._offsetAt(coords);
  }

  getCenterPoint(coords) {
    const { x, y } = this.getTopLeftPoint(coords);
    return { x: x + this.sizeX / 2, y: y + this.sizeY / 2 };
  }

  getVertices(coords) {
    const { x, y } = this.getTopLeftPoint(coords);
    return this.constructor.CORNERS.map(([across, down]) => ({
      x: x + across * this.sizeX,
      y: y + down * this.sizeY,
    }));
  }

  /** Every space on the straight lines between the waypoints, both ends included. */
  getDirectPath(waypoints) {
    const path = waypoints.slice(0, 1).map((coords) => this.getOffset(coords));
    for (const coords of waypoints.slice(1)) {
      const [from, to] = [path.at(-1), this.getOffset(coords)];
      const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
      const steps = this._steps(from, to);
      for (let step = 1; step <= steps; step++) {
        // The nudge settles a line that runs along a border.
        const along = (start, end) => start + ((end - start) * step) / steps + 1e-3;
        path.push(this._offsetAt({ x: along(a.x, b.x), y: along(a.y, b.y) }));
      }
    }
    return path;
  }
}
guard(
  BaseGrid.prototype,
  () => "grid",
  () => false,
);

class SquareGrid extends BaseGrid {
  static CORNERS = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ];

  getTopLeftPoint(coords) {
    const { i, j } = this.getOffset(coords);
    return { x: j * this.size, y: i * this.size };
  }

  _offsetAt({ x, y }) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }
  _steps(a, b) {
    return Math.max(Math.abs(a.i - b.i), Math.abs(a.j - b.j));
  }
}

/** Pointed tops, with the odd rows set half a space to the right. */
class HexagonalGrid extends BaseGrid {
  static CORNERS = [
    [0.5, 0],
    [1, 0.25],
    [1, 0.75],
    [0.5, 1],
    [0, 0.75],
    [0, 0.25],
  ];
  sizeY = (this.size * 2) / Math.sqrt(3);
  columns = false;
  even = false;

  getTopLeftPoint(coords) {
    const { i, j } = this.getOffset(coords);
    return { x: (j + (i & 1) / 2) * this.sizeX, y: i * 0.75 * this.sizeY };
  }

  _offsetAt({ x, y }) {
    const row = Math.floor(y / (0.75 * this.sizeY));
    const [above, below] = [row - 1, row].map((i) => ({ i, j: Math.floor(x / this.sizeX - (i & 1) / 2) }));
    const gap = (offset) => Math.hypot(this.getCenterPoint(offset).x - x, this.getCenterPoint(offset).y - y);
    return gap(above) < gap(below) ? above : below;
  }

  _steps(a, b) {
    const [dq, dr] = [a.j - (a.i >> 1) - b.j + (b.i >> 1), a.i - b.i];
    return Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
  }
}

/** Every pixel is a space. */
class GridlessGrid extends BaseGrid {
  static CORNERS = [];

  getTopLeftPoint(coords) {
    return "i" in coords ? { x: coords.j, y: coords.i } : { x: coords.x, y: coords.y };
  }
  getCenterPoint(coords) {
    return this.getTopLeftPoint(coords);
  }
  getDirectPath(waypoints) {
    return waypoints.map((coords) => this.getOffset(coords));
  }
  _offsetAt({ x, y }) {
    return { i: Math.floor(y), j: Math.floor(x) };
  }
}

export function createGrid(data) {
  const cls =
    [GridlessGrid, SquareGrid, HexagonalGrid][data.type] ?? fail(`Grid type ${data.type} is not modelled.`);
  return new cls(data);
}
