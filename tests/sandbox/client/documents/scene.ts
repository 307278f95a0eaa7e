import { isInside, outlineOf } from "../canvas/geometry.js";
import { createGrid } from "../canvas/grid.js";
import { canvas, CONFIG, game, isV14, ui } from "../globals.js";
import { fail } from "../strict.js";
import { Collection } from "./collection.js";
import { Document, FiledDocument } from "./document.js";

/** A null bound is infinite once prepared. */
const openEnded = (range) => ({ ...range, bottom: range.bottom ?? -Infinity, top: range.top ?? Infinity });

/** The positions that put the token's centre in the region, a grid space apart. */
function placesInside(region, token) {
  const { grid, dimensions } = region.parent;
  const elevation = Math.clamp(token.elevation, region.elevation.bottom, region.elevation.top);
  const [toCentreX, toCentreY] = [(token.width * grid.sizeX) / 2, (token.height * grid.sizeY) / 2];
  const places = [];
  for (let y = grid.size / 2; y < dimensions.height; y += grid.size) {
    for (let x = grid.size / 2; x < dimensions.width; x += grid.size) {
      const corner = grid.isGridless ? { x, y } : grid.getTopLeftPoint({ x, y });
      if (region.testPoint({ x: corner.x + toCentreX, y: corner.y + toCentreY, elevation }))
        places.push({ x: Math.round(corner.x), y: Math.round(corner.y), elevation });
    }
  }
  return places;
}

export class Scene extends FiledDocument {
  static documentName = "Scene";

  get isView() {
    return canvas.scene === this;
  }

  prepareData() {
    this.grid = createGrid(this._source.grid);
    const { size, distance } = this.grid;
    const [sceneX, sceneY] = [this.width, this.height].map(
      (length) => Math.ceil((length * this.padding) / size) * size,
    );
    const [width, height] = [this.width + 2 * sceneX, this.height + 2 * sceneY];
    this.dimensions = {
      width,
      height,
      size,
      distance,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      distancePixels: size / distance,
      rect: { x: 0, y: 0, width, height },
      sceneRect: { x: sceneX, y: sceneY, width: this.width, height: this.height },
    };
    if (!isV14) return;
    const levels = this._source.levels.map((level) => ({
      ...level,
      id: level._id,
      elevation: openEnded(level.elevation),
    }));
    this.levels = new Collection(levels.map((level) => [level.id, level]));
  }

  /** Only v14 has this method. */
  get moveTokens() {
    if (!isV14) return undefined;
    return (instructions, options) => CONFIG.Token.documentClass._moveAll(this, instructions, options);
  }

  clone(changes = {}, options = {}) {
    return super.clone({ ...changes, active: false, navigation: false }, options);
  }

  /** Only one scene is active. */
  _onCreate(data, options, userId) {
    super._onCreate(data, options, userId);
    if (this.active && userId === game.userId) this.activate();
  }

  async view({ level } = {}) {
    await canvas.draw(this, level);
    ui.combat.render();
    return this;
  }

  async activate() {
    const others = game.scenes.filter((scene) => scene.active && scene !== this);
    await Scene.updateDocuments([
      ...others.map(({ id }) => ({ _id: id, active: false })),
      { _id: this.id, active: true },
    ]);
    return this;
  }
}

export class WallDocument extends Document {
  static documentName = "Wall";

  get isDoor() {
    return this.door > 0;
  }
  get isOpen() {
    return this.isDoor && this.ds === 1;
  }

  prepareData() {
    if (isV14) this.levels = new Set(this.levels);
  }
}

class LevelledDocument extends Document {
  prepareData() {
    if (isV14) this.levels = new Set(this.levels);
  }
}

export class AmbientLightDocument extends LevelledDocument {
  static documentName = "AmbientLight";
}

export class AmbientSoundDocument extends LevelledDocument {
  static documentName = "AmbientSound";
}

export class TileDocument extends LevelledDocument {
  static documentName = "Tile";

  /** Only the bounds of an unturned tile. On v14 its x and y are its anchor (core issue 13442). */
  get object() {
    if (!this.parent.isView) return null;
    if (this.rotation) fail("A turned tile's bounds are not modelled.");
    const { x, y, width, height, texture } = this;
    const [left, top] = isV14 ? [width * texture.anchorX, height * texture.anchorY] : [0, 0];
    return { bounds: { x: x - left, y: y - top, width, height } };
  }
}

export class NoteDocument extends LevelledDocument {
  static documentName = "Note";

  get entry() {
    return game.journal.get(this.entryId);
  }
  get page() {
    return this.entry?.pages.get(this.pageId);
  }
}

export class DrawingDocument extends Document {
  static documentName = "Drawing";
}

export class RegionDocument extends Document {
  static documentName = "Region";

  prepareData() {
    if (isV14) this.levels = new Set(this.levels);
    this.elevation = openEnded(this.elevation);
    this.shapes = this.shapes.map((shape) => ({
      hole: false,
      ...(!["polygon", "circle"].includes(shape.type) && { rotation: 0 }),
      ...shape,
    }));
    // Foundry merges overlapping shapes. Here each shape has a polygon of its own, and a hole's runs backwards.
    this.polygons = this.shapes.map((shape) => ({ points: outlineOf(shape), isPositive: !shape.hole }));
  }

  testPoint({ x, y, elevation }) {
    if (typeof elevation !== "number") fail("RegionDocument#testPoint needs an elevation.");
    const { bottom, top, topInclusive = true } = this.elevation;
    if (elevation < bottom || elevation > top || (elevation === top && !topInclusive)) return false;
    return this.polygons.findLast(({ points }) => isInside({ x, y }, points))?.isPositive ?? false;
  }

  /** To a random place inside, through any wall. Between scenes, the token is made anew and the old one deleted. */
  async teleportToken(token, options) {
    if (options !== undefined)
      fail("RegionDocument#teleportToken takes options only in v14: none are modelled.");
    if (token?.documentName !== "Token") fail("RegionDocument#teleportToken takes a TokenDocument.");
    const staysInScene = token.parent === this.parent;
    if (!(staysInScene ? token.isOwner : game.user.isGM)) throw new Error("You may not teleport this token.");
    const places = placesInside(this, token);
    if (!places.length) throw new Error("The region has no room for the token.");
    const place = places[Math.floor(Math.random() * places.length)];
    if (staysInScene) {
      await token.move({ ...place, action: "displace" });
      return token;
    }
    const [copy] = await this.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...place }]);
    await token.delete();
    return copy;
  }
}

export class RegionBehavior extends Document {
  static documentName = "RegionBehavior";

  get region() {
    return this.parent;
  }
  get scene() {
    return this.parent?.parent ?? null;
  }
  get active() {
    return !this.disabled && !this.parent.hidden;
  }
}
