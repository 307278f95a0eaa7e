// Puts the sounds in dist/, and makes them anew only when their source has changed.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SOUND_NAMES, soundPath } from "../../src/core/sounds.js";
import { filesUnder, readText } from "../lib/files.js";
import { makeSound } from "./make.js";

const CACHE = "node_modules/.cache/sounds";
const SOURCES = ["scripts/sounds", "src/core/random.ts", "package-lock.json"];

function sourceHash(): string {
  const texts = SOURCES.flatMap((path) => filesUnder(".", path)).map((file) => readText(".", file));
  return createHash("sha256").update(texts.join("\n")).digest("hex").slice(0, 16);
}

export function writeSounds(): void {
  const folder = join(CACHE, sourceHash());
  if (!existsSync(folder)) rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const name of SOUND_NAMES) {
    const cached = join(folder, name);
    if (!existsSync(cached)) {
      // A build that is stopped must not leave half a sound for the next.
      writeFileSync(`${cached}.part`, makeSound(name));
      renameSync(`${cached}.part`, cached);
    }
    mkdirSync(dirname(soundPath(name)), { recursive: true });
    copyFileSync(cached, soundPath(name));
  }
}
