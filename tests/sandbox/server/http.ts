import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import {
  clientScript,
  coreStyles,
  drawIcon,
  FONT_AWESOME_DIR,
  gamePage,
  HANDLEBARS_FILE,
  PUBLIC_DIR,
} from "./assets.js";

export const PREFIX = "/vtt/";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wav": "audio/wav",
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Keeps other sites in the same browser away from the world and the module's folder. */
export function isLocal({ headers: { host = "", origin } }) {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (!origin || origin === `http://${host}`);
}

async function findContent(path, { setup, moduleDir, packs, cacheFiles }) {
  if (path === "game") return gamePage({ ...setup, cacheFiles });
  if (path === "css/core.css") return coreStyles();
  if (path === "scripts/client.js") return clientScript();
  if (path === "scripts/handlebars.js") return readFile(HANDLEBARS_FILE);
  if (path.startsWith("icons/")) return drawIcon(path);
  const pack = packs.find(({ metadata }) => path === `packs/${metadata.id}.json`);
  if (pack) return JSON.stringify(pack.documents);

  if (path.split(/[/\\]/).some((segment) => segment.startsWith("."))) return undefined;
  const mounts = [
    [`modules/${setup.manifest.id}/`, moduleDir],
    ["fonts/fontawesome/", FONT_AWESOME_DIR],
    ["", PUBLIC_DIR],
  ];
  const [mount, directory] = mounts.find(([start]) => path.startsWith(start));
  return readFile(join(directory, path.slice(mount.length))).catch(() => undefined);
}

export async function serve(request, response, context) {
  if (!isLocal(request)) return response.writeHead(403).end("The sandbox answers only on loopback.");
  try {
    const { pathname, search } = new URL(request.url, "http://localhost");
    if (pathname === "/" || pathname === PREFIX)
      return response.writeHead(302, { location: `${PREFIX}game${search}` }).end();
    const path = decodeURIComponent(pathname.slice(PREFIX.length));
    const content = pathname.startsWith(PREFIX) ? await findContent(path, context) : undefined;
    if (content === undefined) return response.writeHead(404).end("Not found");
    const type = TYPES[path === "game" ? ".html" : extname(path)] ?? "text/plain";
    const caching = context.cacheFiles && path !== "game" ? "max-age=86400, immutable" : "no-cache";
    response
      .writeHead(200, { "content-type": `${type}; charset=utf-8`, "cache-control": caching })
      .end(content);
  } catch (error) {
    response.writeHead(400).end(error.message);
  }
}
