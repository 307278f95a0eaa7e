import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import { build } from "vite";
import { checkContent } from "./content/check.js";
import { compilePacks } from "./content/compile.js";
import { loadContent } from "./content/content.js";
import { writeIcons } from "./content/icons.js";
import { writeLibrary } from "./content/library.js";
import { writeManualImages } from "./content/manual.js";
import { compileDelve, readDelve, writeDelve } from "./delve/delve.js";
import { missingPaths } from "./lib/manifest.js";
import { UserError, run } from "./lib/run.js";
import { writeSounds } from "./sounds/write.js";
import { writeWordList } from "./words/list.js";

/** The TypeScript compiler is large and runs briefly, so V8 spends more on inlining its functions than that saves. */
const NO_INLINING = "--no-turbo-inlining";

function failOn(problems: string[]): void {
  if (problems.length > 0) throw new UserError(["The build failed:", ...problems].join("\n  "));
}

/** One self-contained file that runs in plain Node. */
async function bundleForNode(entry: string, fileName: string): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: fileName, codeSplitting: false } },
    },
  });
}

async function writeTypings(): Promise<string[]> {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const args = [NO_INLINING, tsc, "-p", "tsconfig.core.json", "--emitDeclarationOnly"];
  const [status] = await once(spawn(process.execPath, args, { stdio: "inherit" }), "exit");
  return status === 0 ? [] : ["The core has type errors."];
}

await run(async () => {
  setFlagsFromString(NO_INLINING);
  const content = loadContent(".");
  failOn(checkContent(content));
  const delve = await compileDelve(readDelve(content.root));
  // First, because it is what fails while Foundry is running, and that should leave `dist` whole.
  await compilePacks(content);

  rmSync("dist", { recursive: true, force: true });
  const typings = writeTypings();
  writeIcons(content);
  writeLibrary(content.root);
  writeManualImages(content.root);
  writeDelve(content.root, delve);
  writeWordList();
  writeSounds();
  await build({ logLevel: "warn" });
  await bundleForNode("src/core/index.ts", "core.js");
  await bundleForNode("scripts/cli.ts", "cli.js");
  chmodSync("dist/cli.js", 0o755);
  failOn(await typings);

  failOn(missingPaths(".", content.manifest).map((path) => `module.json: ${path} does not exist`));
  // To standard error, because `npm pack` runs this and its own output is often read by a program.
  console.error(`Built dist/ and ${content.packs.length} packs.`);
});
