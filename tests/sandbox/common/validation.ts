import { defaultsOf, SCHEMAS } from "./schema.js";
import { wallProblem } from "./walls.js";

const SHAPE_SIZES = {
  rectangle: ["width", "height"],
  circle: ["radius"],
  ellipse: ["radiusX", "radiusY"],
  polygon: [],
};

function regionProblem({ shapes, elevation, visibility }, generation) {
  if (generation < 14 && "topInclusive" in elevation) return "elevation.topInclusive exists only in v14";
  if (!(visibility >= 0 && visibility <= (generation < 14 ? 2 : 4)))
    return `visibility cannot be ${visibility}`;
  if ((elevation.bottom ?? -Infinity) > (elevation.top ?? Infinity))
    return "elevation.top is below its bottom";
  if (Object.values(elevation).some((bound) => Math.abs(bound) === Infinity))
    return "an open elevation is null";
  for (const shape of shapes) {
    const sizes = SHAPE_SIZES[shape.type];
    if (!sizes) return `the shape type "${shape.type}" is not one that both versions have`;
    if (!sizes.every((key) => shape[key] > 0))
      return `a ${shape.type} needs ${sizes.join(" and ")} above zero`;
    const numbers = shape.type === "polygon" ? shape.points : [shape.x, shape.y];
    if (!numbers?.every(Number.isFinite)) return `a ${shape.type} needs finite coordinates`;
    if (shape.type === "polygon" && (numbers.length < 6 || numbers.length % 2))
      return "a polygon needs three points";
  }
}

function lightProblem({ x, y, elevation, config: { dim, bright, color } }) {
  if (![x, y, elevation].every(Number.isFinite)) return "x, y and elevation must be numbers";
  if (![dim, bright].every((radius) => Number.isFinite(radius) && radius >= 0))
    return "config.dim and config.bright must be numbers from zero up";
  if (color !== null && !/^#[0-9a-f]{6}$/i.test(color)) return "config.color must be null or #rrggbb";
}

const PROBLEMS = {
  AmbientLight: lightProblem,
  Region: regionProblem,
  Wall: wallProblem,
  Token: ({ x, y }) => !(Number.isFinite(x) && Number.isFinite(y)) && "x and y must be numbers",
  TableResult: ({ range }) => !(range.length === 2 && range[0] <= range[1]) && "range must be [low, high]",
};

/** Says what is wrong with a complete source, if anything. Foundry drops unknown fields, which hides mistakes. */
export function findProblem(documentName, source, { generation, documentTypes }) {
  const schema = SCHEMAS[documentName];
  const known = defaultsOf(documentName, generation);
  const unknown = Object.keys(source).find((key) => !(key in known));
  if (unknown)
    return `"${unknown}" ${unknown in (schema.v14 ?? {}) ? "exists only in v14" : "is not a modelled field"}`;
  if (source._id !== null && !/^[a-zA-Z0-9]{16}$/.test(source._id))
    return `"${source._id}" is not a 16-character id`;
  if ("name" in known && !schema.blankName && !source.name?.trim()) return "name may not be blank";
  if ("system" in known && !(source.type in documentTypes[documentName])) {
    return `the sub-type "${source.type}" is not declared in any manifest`;
  }
  return PROBLEMS[documentName]?.(source, generation);
}
