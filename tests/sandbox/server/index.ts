// A stand-in for the part of Foundry VTT's API that a module uses, written from its public documentation.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { SYSTEM_PACKAGES } from "../systems/packages.js";
import { createWorld } from "../world/index.js";
import { clientScript } from "./assets.js";
import { Database } from "./database.js";
import { PREFIX, serve } from "./http.js";
import { collectTypes, readManifest, readPacks } from "./module.js";
import { openSockets } from "./sockets.js";

export * from "../world/ids.js";

export const BUILDS = { 13: 351, 14: 370 };

export interface SandboxOptions {
  moduleDir: string;
  generation?: number;
  system?: string;
  port?: number;
  /** Where the world is kept. Without it, the world is new and is deleted by `close`. */
  worldDir?: string;
  /** What a new world has stored, by each setting's full key. */
  settings?: Record<string, unknown>;
  /** A script of the world's own, which every client loads after the module's. */
  worldScript?: string;
}

export async function startSandbox({
  moduleDir,
  generation = 14,
  system = "dnd5e",
  port = 0,
  worldDir,
  settings = {},
  worldScript,
}: SandboxOptions) {
  if (!Object.hasOwn(BUILDS, generation)) throw new Error(`generation must be 13 or 14, not ${generation}.`);
  if (!Object.hasOwn(SYSTEM_PACKAGES, system)) {
    throw new Error(`system must be one of ${Object.keys(SYSTEM_PACKAGES).join(", ")}, not ${system}.`);
  }
  moduleDir = resolve(moduleDir);
  const manifest = readManifest(moduleDir);
  const systemPackage = SYSTEM_PACKAGES[system](generation);
  const setup = {
    generation,
    build: BUILDS[generation],
    manifest,
    worldScript,
    system: { id: system, title: systemPackage.title, version: systemPackage.version },
    documentTypes: collectTypes(manifest, systemPackage.types),
  };
  const [packs] = await Promise.all([readPacks(moduleDir, manifest, system), clientScript()]);

  const server = createServer((request, response) => serve(request, response, { setup, moduleDir, packs }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  const directory = worldDir ?? mkdtempSync(join(tmpdir(), "sandbox-world-"));
  const database = new Database(directory, setup, () => createWorld(generation, systemPackage, settings));
  const launch = { launchedAt: Date.now() };
  const closeSockets = openSockets(server, { setup, database, packs, launch });
  const address = `http://127.0.0.1:${server.address().port}${PREFIX}game`;

  return {
    urlFor(userName: string): string {
      if (!database.world.users.some(({ name }) => name === userName))
        throw new Error(`No user is named ${userName}.`);
      return `${address}?${new URLSearchParams({ user: userName })}`;
    },
    /** The server's clock starts again, for each tab that loads from now on. */
    relaunch(): void {
      launch.launchedAt = Date.now();
    },
    async close(): Promise<void> {
      closeSockets();
      const closed = new Promise((done) => server.close(done));
      server.closeAllConnections();
      await closed;
      if (!worldDir) rmSync(directory, { recursive: true, force: true });
    },
  };
}
