// The scene as SVG and HTML, in scene pixels.
import { SYSTEM_CLIENTS } from "../../systems/clients.js";
import { game, setup } from "../globals.js";
import { html, toElement } from "../html.js";
import { sightPolygon } from "./geometry.js";
import { testVisibility, viewpoints } from "./vision.js";

const outline = (points) => `M${points.map(Math.round).join(" ")}Z`;

function gridPath({ grid, dimensions: { width, height } }) {
  if (grid.isGridless) return "";
  const last = grid.getOffset({ x: width, y: height });
  let path = "";
  for (let i = 0; i <= last.i; i++) {
    for (let j = 0; j <= last.j; j++)
      path += outline(grid.getVertices({ i, j }).flatMap(({ x, y }) => [x, y]));
  }
  return path;
}

/** On v14 the picture belongs to a level. */
const backgroundOf = ({ _source }) => (_source.levels?.[0] ?? _source).background?.src;

export function drawGround(scene) {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  if (backgroundOf(scene)) {
    const style = `left: ${sceneX}px; top: ${sceneY}px; width: ${sceneWidth}px; height: ${sceneHeight}px`;
    return html`<img class="background" src="${backgroundOf(scene)}" alt="" style="${style}" />
      <svg aria-hidden="true"><path class="grid faint" d="${gridPath(scene)}" /></svg>`;
  }
  const rooms = scene.getFlag("core", "floor") ?? [[sceneX, sceneY, sceneWidth, sceneHeight]];
  const floor = rooms.map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}Z`).join("");
  return html`<svg aria-hidden="true">
    <clipPath id="floor-clip"><path d="${floor}" /></clipPath>
    <path class="rock" d="${floor}" />
    <path class="floor" d="${floor}" />
    <path class="grid" clip-path="url(#floor-clip)" d="${gridPath(scene)}" />
  </svg>`;
}

/** There is no Regions layer to switch to, so the visibilities that need it never show. */
function isRegionShown(region) {
  if (region.hidden && !game.user.isGM) return false;
  const { visibility } = region;
  return (
    visibility === 2 ||
    (visibility === 1 && game.user.isGM) ||
    (visibility === 3 && region.testUserPermission(game.user, "OBSERVER"))
  );
}

function drawDoor({ id, c, ds, door, isOpen }) {
  const [x, y] = [(c[0] + c[2]) / 2, (c[1] + c[3]) / 2];
  if (!game.user.isGM && (door === 2 || !testVisibility({ x, y }))) return false;
  const icon = isOpen ? "door-open" : ds === 2 && game.user.isGM ? "lock" : "door-closed";
  return html`<button
    type="button"
    class="door-control fa-solid fa-${icon}"
    data-wall-id="${id}"
    aria-label="${isOpen ? "Close door" : "Open door"}"
    style="left: ${x}px; top: ${y}px"
  ></button>`;
}

/** Only a glow: it lights nothing, and no wall stops it. Its radii are in the scene's units. */
function drawLight({ id, x, y, config: { dim, bright, color }, parent }) {
  const radius = Math.max(dim, bright) * parent.dimensions.distancePixels;
  return html`<circle
    class="light"
    data-light-id="${id}"
    cx="${x}"
    cy="${y}"
    r="${radius}"
    fill="${color ?? "white"}"
  />`;
}

export function drawFeatures(scene) {
  const { width, height } = scene.dimensions;
  const regions = scene.regions
    .filter(isRegionShown)
    .map(
      ({ id, color, polygons }) =>
        html`<path
          class="region"
          data-region-id="${id}"
          color="${color}"
          d="${polygons.map(({ points }) => outline(points)).join("")}"
        />`,
    );
  const lights = scene.lights.filter(({ hidden }) => !hidden).map(drawLight);
  // Foundry shows no walls in play. Here they stand in for a picture, where there is none.
  const walls = (backgroundOf(scene) ? [] : scene.walls).map(
    ({ c, door, isOpen }) =>
      html`<path class="wall ${door === 1 && "door"} ${isOpen && "open"}" d="M${c.join(" ")}" />`,
  );
  const seen = viewpoints()?.map(
    (eye) => html`<path d="${outline(sightPolygon(scene, eye))}" stroke="black" stroke-width="16" />`,
  );
  const shade =
    seen &&
    html`<mask id="unseen"><rect width="${width}" height="${height}" fill="white" />${seen}</mask>
      <rect class="shade" width="${width}" height="${height}" mask="url(#unseen)" />`;
  return html`<svg aria-hidden="true">${lights}${regions}${walls}${shade}</svg
    >${scene.walls.filter((wall) => wall.isDoor).map(drawDoor)}`;
}

export function isTokenShown(token) {
  if (game.user.isGM) return true;
  return (
    !token.hidden &&
    (token.isOwner || testVisibility(token.getCenterPoint(), { tolerance: token.parent.grid.size / 4 }))
  );
}

/** Keeps each token's element, so that a drag or the focus survives other changes. */
export function drawTokens(layer, scene) {
  const shown = scene.tokens.filter(isTokenShown);
  for (const element of [...layer.children])
    if (!shown.some(({ id }) => id === element.dataset.tokenId)) element.remove();
  for (const token of shown) {
    const element =
      layer.querySelector(`[data-token-id="${token.id}"]`) ??
      layer.appendChild(
        toElement(
          html`<div class="token" role="img" data-token-id="${token.id}"><div class="bar"></div></div>`,
        ),
      );
    const { width, height } = token.getSize();
    const hp =
      token.actor &&
      (token.isOwner || token.disposition > 0) &&
      SYSTEM_CLIENTS[setup.system.id].hitPoints(token.actor);
    element.ariaLabel = element.dataset.tooltipText = token.name || "Token";
    if (token.isOwner) element.tabIndex = 0;
    element.classList.toggle("concealed", token.hidden);
    element.classList.toggle("hostile", token.disposition < 0);
    Object.assign(element.style, {
      left: `${token.x}px`,
      top: `${token.y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    element.style.backgroundImage = `url(${JSON.stringify(token.texture.src)})`;
    element.firstElementChild.hidden = !hp;
    if (hp) element.style.setProperty("--health", hp.value / hp.max);
  }
}
