import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const require = createRequire(import.meta.url);
const SANDBOX_DIR = fileURLToPath(new URL("..", import.meta.url));

export const PUBLIC_DIR = join(SANDBOX_DIR, "public");
export const FONT_AWESOME_DIR = dirname(require.resolve("@fortawesome/fontawesome-free/package.json"));
export const HANDLEBARS_FILE = require.resolve("handlebars/dist/handlebars.min.js");

/** Stand-ins, from game-icons.net, for the images that Foundry keeps in icons/svg. */
const CORE_ICONS = {
  "mystery-man": "cowled",
  "item-bag": "swap-bag",
  "d20-grey": "dice-twenty-faces-twenty",
  "d20-black": "dice-twenty-faces-twenty",
  book: "open-book",
  trap: "wolf-trap",
  hazard: "hazard-sign",
};

let bundle;
let icons;

async function buildClient() {
  const { build } = await import("vite");
  const [{ output }] = await build({
    configFile: false,
    root: SANDBOX_DIR,
    publicDir: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "esnext",
      lib: { entry: join(SANDBOX_DIR, "client/main.ts"), formats: ["es"] },
      // Hook names and sheet ids come from class names.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  return output[0].code;
}

export const clientScript = () => (bundle ??= buildClient());

/** Draws icons/svg/<name>.svg, or icons/portraits/<rrggbb>/<game icon>.svg. */
export function drawIcon(path) {
  const [, color, name] = /^icons\/(?:svg|portraits\/([0-9a-f]{6}))\/([\w-]+)\.svg$/.exec(path) ?? [];
  icons ??= JSON.parse(readFileSync(require.resolve("@iconify-json/game-icons/icons.json"), "utf8")).icons;
  const body = icons[color ? name : CORE_ICONS[name]]?.body;
  if (!body) return undefined;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-64 -64 640 640" color="#f3ead8">
    <rect x="-64" y="-64" width="640" height="640" fill="#${color ?? "3a3642"}"/>${body}</svg>`;
}

/** Core's stylesheets in their layers, as one file: a page that lives for a second feels every request. */
export function coreStyles() {
  const own = (name) => readFileSync(join(PUBLIC_DIR, `css/${name}.css`), "utf8");
  const fontAwesome = readFileSync(join(FONT_AWESOME_DIR, "css/all.min.css"), "utf8");
  return `@layer reset, variables, elements, blocks, applications, compatibility, layouts, system, modules, exceptions;
@layer variables { ${fontAwesome.replaceAll("../webfonts/", "../fonts/fontawesome/webfonts/")} ${own("variables")} }
@layer elements { ${own("elements")} }
@layer blocks { ${own("blocks")} }
@layer applications { ${own("applications")} ${own("canvas")} }`;
}

/** The game page. Its URLs are all relative, since it is served under a route prefix. */
export function gamePage(setup) {
  const { id, styles } = setup.manifest;
  const moduleStyles = styles.map(
    ({ src, layer = "modules" }) => `@import url("modules/${id}/${src}")${layer ? ` layer(${layer})` : ""};`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sandbox</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="css/core.css">
<style>
${moduleStyles.join("\n")}
</style>
<script type="application/json" id="setup">${JSON.stringify(setup).replaceAll("<", "\\u003c")}</script>
<script src="scripts/handlebars.js"></script>
<script type="module" src="scripts/client.js"></script>
</head>
<body class="vtt game system-${setup.system.id} theme-dark">
<main id="stage"><div id="board"></div><div id="hud"></div></main>
<div id="interface"><nav id="players" aria-label="Users"></nav><aside id="sidebar"></aside></div>
<aside id="hotbar" hidden><menu><li class="slot" data-slot="1"></li><li class="slot" data-slot="2"></li></menu></aside>
<div id="pause" role="status" hidden>Game Paused</div>
<div id="notifications" role="status"></div>
</body>
</html>`;
}
