// Movement data follows https://foundryvtt.com/api/interfaces/foundry.documents.types.TokenMovementOperation.html
import { applyChanges } from "../../common/changes.js";
import { deepClone, deepFreeze, randomID } from "../../common/utils.js";
import { isBlocked } from "../canvas/geometry.js";
import { placeableOf } from "../canvas/tokens.js";
import { CONFIG, game, isV14 } from "../globals.js";
import { Hooks } from "../hooks.js";
import { fail } from "../strict.js";
import { Document } from "./document.js";

const POSITION = ["x", "y", "elevation", "width", "height", "shape", ...(isV14 ? ["depth", "level"] : [])];
const METHODS = ["api", "config", "dragging", "keyboard", "paste", "undo", ...(isV14 ? ["hud"] : [])];
const BORDER_EVENTS = ["tokenEnter", "tokenExit", "tokenMoveIn", "tokenMoveOut"];

const positionOf = (data, fallback) =>
  Object.fromEntries(POSITION.map((key) => [key, data[key] ?? fallback[key]]));
const samePosition = (a, b) => POSITION.every((key) => a[key] === b[key]);
const actionOf = ({ action }) =>
  CONFIG.Token.movement.actions[action] ?? fail(`"${action}" is not a movement action.`);

/** An entry of `operation.movement`, with its defaults. */
function completePlan({
  waypoints,
  chain = [],
  method = "api",
  constrainOptions = {},
  autoRotate = false,
  showRuler = false,
}) {
  if (!METHODS.includes(method)) fail(`"${method}" is not a movement method.`);
  return { waypoints, chain, method, constrainOptions, autoRotate, showRuler };
}

/** A token with sight has these two unless it lists them (core issue 8470). v14 keys them by id (12976). */
function detectionModesOf({ sight, _source: { detectionModes: own } }) {
  const usual = sight.enabled ? { lightPerception: null, basicSight: sight.range } : {};
  const modes = [
    ...Object.entries(usual).map(([id, range]) => [id, { enabled: true, range }]),
    ...(isV14 ? Object.entries(own) : own.map(({ id, ...mode }) => [id, mode])),
  ].map(([id, mode]) => [id, { ...mode, range: mode.range ?? Infinity }]);
  const byId = Object.fromEntries(modes);
  return isV14 ? byId : Object.entries(byId).map(([id, mode]) => ({ id, ...mode }));
}

export class TokenDocument extends Document {
  static documentName = "Token";
  #synthetic = null;
  /** Whether the movement that this client last began goes all the way. May be a promise. */
  #arrival = false;

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  get object() {
    return placeableOf(this);
  }
  get _isControllable() {
    return game.user.isGM || (this.isOwner && !this.hidden);
  }
  get isLinked() {
    return this.actorLink;
  }

  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    return (this.#synthetic ??= new CONFIG.Actor.documentClass(this.#actorSource(), { parent: this }));
  }

  #actorSource() {
    return applyChanges(this.baseActor.toObject(), this._source.delta);
  }

  /** Brings the synthetic actor up to date with its base actor. */
  _syncActor() {
    if (!this.#synthetic) return;
    Object.assign(this.#synthetic._source, this.#actorSource());
    this.#synthetic.reset();
  }

  prepareData() {
    this.movementAction ??= CONFIG.Token.movement.defaultAction;
    this.sight.range ??= Infinity;
    this.detectionModes = detectionModesOf(this);
  }

  getSize({ width = this.width, height = this.height } = {}) {
    const { sizeX, sizeY, isHexagonal } = this.parent.grid;
    return { width: width * sizeX, height: (isHexagonal ? 0.75 * height + 0.25 : height) * sizeY };
  }

  getCenterPoint(data = {}) {
    const { x, y, elevation } = positionOf(data, this);
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getSnappedPosition(data = {}) {
    const { grid } = this.parent;
    const position = positionOf(data, this);
    if (grid.isGridless) return { x: position.x, y: position.y, elevation: position.elevation };
    const { x, y } = grid.getTopLeftPoint(this.#firstSpace(position));
    return { x: Math.round(x), y: Math.round(y), elevation: this.#snappedElevation(position.elevation) };
  }

  /** Core issue 14707. */
  #snappedElevation(elevation) {
    const { distance } = this.parent.grid;
    return Math.round(elevation / distance) * distance;
  }

  /** The grid space under the token's top left. */
  #firstSpace({ x, y, width, height }) {
    const { grid } = this.parent;
    return grid.getOffset({
      x: x + (grid.sizeX * Math.min(width, 1)) / 2,
      y: y + (grid.sizeY * Math.min(height, 1)) / 2,
    });
  }

  getOccupiedGridSpaceOffsets(data = {}) {
    if (this.parent.grid.isGridless) return [];
    const position = positionOf(data, this);
    const { i, j } = this.#firstSpace(position);
    const steps = (length) => [...Array(Math.ceil(length)).keys()];
    const spaces = steps(position.height).flatMap((down) =>
      steps(position.width).map((across) => ({ i: i + down, j: j + across })),
    );
    if (!isV14 || spaces.length === 1) return spaces;
    // Those that a wall cuts off are left out (core issue 14024).
    const [scene, centre] = [this.parent, this.getCenterPoint(position)];
    return spaces.filter((space) => !isBlocked(scene, centre, scene.grid.getCenterPoint(space), "move"));
  }

  getCompleteMovementPath(waypoints) {
    const path = [];
    for (const data of waypoints) {
      if (!isV14 && data.level !== undefined) fail("A waypoint's level exists only in v14.");
      const previous = path.at(-1);
      const position = positionOf(data, previous ?? this._source);
      const {
        action = previous?.action ?? this.movementAction,
        snapped = false,
        explicit = false,
        checkpoint = false,
        intermediate = false,
      } = data;
      const rounded = { x: Math.round(position.x), y: Math.round(position.y) };
      const waypoint = {
        ...position,
        ...rounded,
        action,
        terrain: null,
        snapped,
        explicit,
        checkpoint,
        intermediate,
      };
      if (!actionOf(waypoint).teleport && previous) path.push(...this.#stepsBetween(previous, waypoint));
      path.push(waypoint);
    }
    return path;
  }

  #stepsBetween(from, to) {
    const { grid } = this.parent;
    if (grid.isGridless) return [];
    const spaces = grid.getDirectPath([this.#firstSpace(from), this.#firstSpace(to)]);
    return spaces.slice(1, -1).map((space, index) => {
      const { x, y } = grid.getTopLeftPoint(space);
      const elevation = this.#snappedElevation(
        from.elevation + ((to.elevation - from.elevation) * (index + 1)) / (spaces.length - 1),
      );
      return {
        ...to,
        x: Math.round(x),
        y: Math.round(y),
        elevation,
        snapped: true,
        explicit: false,
        checkpoint: false,
        intermediate: true,
      };
    });
  }

  /** Resolves to whether the token went all the way. Unknown options are passed on in each update's operation. */
  async move(waypoints, options) {
    const instructions = { [this.id]: { waypoints: [waypoints].flat() } };
    return (await TokenDocument._moveAll(this.parent, instructions, options))[this.id];
  }

  static async _moveAll(
    scene,
    instructions,
    { method, constrainOptions, autoRotate, showRuler, ...options } = {},
  ) {
    const ids = Object.keys(instructions);
    const byId = (valueOf) => Object.fromEntries(ids.map((id) => [id, valueOf(id)]));
    const movement = byId((id) => {
      const { destination, waypoints = [destination], ...own } = instructions[id];
      if (!waypoints.every(Boolean)) fail("A movement needs waypoints or a destination.");
      return completePlan({ method, constrainOptions, autoRotate, showRuler, ...own, waypoints });
    });
    const updates = ids.map((_id) => ({ _id }));
    const moved = await scene.updateEmbeddedDocuments("Token", updates, { ...options, movement });
    const results = byId(() => false);
    await Promise.all(moved.map(async (token) => (results[token.id] = await token.#arrival)));
    return results;
  }

  /** The path up to the last step that no wall is in the way of. */
  #constrain(path) {
    const blocked = path.findIndex((to, index) => {
      if (index === 0 || !actionOf(to).walls) return false;
      return isBlocked(this.parent, this.getCenterPoint(path[index - 1]), this.getCenterPoint(to), "move");
    });
    return blocked < 0 ? path : path.slice(0, blocked);
  }

  /**
   * A checkpoint goes where the token's centre first crosses the border of a region that listens for movement,
   * in place of the step on that space (core issue 11627). The next leg finds the next.
   */
  #splitAtBorder(path) {
    const listens = ({ active, type, system }) =>
      active && type === "executeScript" && system.events?.some((name) => BORDER_EVENTS.includes(name));
    const regions = this.parent.regions.filter(({ behaviors }) => behaviors.some(listens));
    if (!regions.length) return path;
    const sides = (at) => regions.map((region) => region.testPoint(this.getCenterPoint(at))).join();
    const index = path.findIndex((to) => sides(to) !== sides(path[0]));
    const [from, to] = [path[index - 1], path[index]];
    if (!to || actionOf(to).teleport) return path;
    const pixels = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    const along = (pixel) => ({
      ...to,
      x: Math.round(from.x + ((to.x - from.x) * pixel) / pixels),
      y: Math.round(from.y + ((to.y - from.y) * pixel) / pixels),
    });
    const crossed = [...Array(pixels).keys()].find((pixel) => sides(along(pixel)) !== sides(from));
    if (crossed === undefined) return path;
    const flags = { snapped: false, explicit: false, checkpoint: true, intermediate: false };
    const border = { ...along(crossed + 1), ...flags };
    const isSameSpace = (step) =>
      String(Object.values(this.#firstSpace(step))) === String(Object.values(this.#firstSpace(border)));
    return path.toSpliced(index, 0, border).filter((step) => !(step.intermediate && isSameSpace(step)));
  }

  /** Any update of position or size is a movement too, one that takes no notice of walls. */
  #planOf(changes) {
    const target = positionOf(changes, this._source);
    if (samePosition(target, this._source)) return undefined;
    return { waypoints: [target], constrainOptions: { ignoreWalls: true } };
  }

  _preUpdateOperation(changes, options) {
    const given = options.movement?.[this.id] ?? this.#planOf(changes);
    if (!given) return true;
    const plan = completePlan(given);
    const { waypoints, ...settings } = plan;
    const origin = positionOf(this._source);
    const wanted = this.getCompleteMovementPath([origin, ...waypoints]);
    const allowed = plan.constrainOptions.ignoreWalls ? wanted : this.#constrain(wanted);
    if (allowed.every((waypoint) => samePosition(waypoint, origin))) return false;
    Object.assign(allowed.at(-1), { checkpoint: true, intermediate: false });
    const path = this.#splitAtBorder(allowed).slice(1);

    const cut = path.findIndex(({ checkpoint }) => checkpoint) + 1;
    const movement = deepFreeze(
      deepClone({
        ...settings,
        id: randomID(),
        origin,
        destination: positionOf(path[cut - 1]),
        passed: { waypoints: path.slice(0, cut) },
        pending: { waypoints: path.slice(cut) },
        constrained: allowed.length < wanted.length,
      }),
    );
    // A handler may change only these two.
    const proposal = { ...movement };
    for (const key of Object.keys(proposal))
      Object.defineProperty(proposal, key, { writable: key === "autoRotate" || key === "showRuler" });
    if (!Hooks.call("preMoveToken", this, proposal, options)) return false;
    Object.assign(changes, movement.destination);
    options._movement = { ...options._movement, [this.id]: proposal };
    return true;
  }

  _onUpdateOperation(options, user) {
    this._syncActor();
    const movement = options._movement?.[this.id];
    if (!movement) return;
    Hooks.callAll("moveToken", this, deepFreeze(movement), options, user);
    if (user.isSelf) this.#arrival = this.#carryOn(movement, options);
  }

  /** Each leg after a checkpoint is an update of its own, for this token alone. */
  async #carryOn(movement, options) {
    const { id, chain, pending, constrained } = movement;
    if (!pending.waypoints.length) return !constrained;
    const plan = { ...movement, waypoints: pending.waypoints, chain: [...chain, id] };
    const moved = await this.update(
      {},
      { ...options, _movement: {}, movement: { [this.id]: completePlan(plan) } },
    );
    return !!moved && this.#arrival;
  }
}
