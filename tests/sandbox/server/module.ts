// Reads the module under test through its manifest, and nothing else.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

const CORE_TYPES = {
  Actor: [],
  Item: [],
  ChatMessage: ["base"],
  Combat: ["base"],
  Combatant: ["base"],
  JournalEntryPage: ["text", "image"],
  RegionBehavior: ["adjustDarknessLevel", "executeScript", "modifyMovementCost"],
};
const packCache = new Map();

export function readManifest(moduleDir) {
  const manifest = {
    esmodules: [],
    styles: [],
    languages: [],
    packs: [],
    packFolders: [],
    documentTypes: {},
  };
  Object.assign(manifest, JSON.parse(readFileSync(join(moduleDir, "module.json"), "utf8")));
  manifest.styles = manifest.styles.map((style) => (typeof style === "string" ? { src: style } : style));

  const { esmodules, styles, languages, packs } = manifest;
  for (const file of [...esmodules, ...styles.map(({ src }) => src), ...languages.map(({ path }) => path)]) {
    if (!existsSync(join(moduleDir, file)))
      throw new Error(`module.json names ${file}, which does not exist.`);
  }
  for (const pack of packs) {
    pack.path ??= `packs/${pack.name}`;
    if (["Item", "Actor"].includes(pack.type) && typeof pack.system !== "string") {
      throw new Error(`The ${pack.type} pack "${pack.name}" must name one system.`);
    }
    if (packs.some((other) => other !== pack && (other.name === pack.name || other.path === pack.path))) {
      throw new Error(`The pack "${pack.name}" must have a name and a path of its own.`);
    }
  }
  return manifest;
}

/** Every sub-type by document name, with its declaration. A module's types carry its id as a prefix. */
export function collectTypes(manifest, systemTypes) {
  const types = {};
  for (const [documentName, core] of Object.entries(CORE_TYPES)) {
    const own = Object.entries(manifest.documentTypes[documentName] ?? {});
    types[documentName] = Object.fromEntries([
      ...[...core, ...(systemTypes[documentName] ?? [])].map((type) => [type, {}]),
      ...own.map(([type, declaration]) => [`${manifest.id}.${type}`, declaration]),
    ]);
  }
  return types;
}

/** Opening LevelDB locks and rewrites it, so this opens a copy. */
async function readPack(path) {
  const contents = { documents: [], folders: [] };
  if (!existsSync(path)) {
    console.warn(`There is no pack at ${path}. As in Foundry, it will be empty.`);
    return contents;
  }
  const scratch = mkdtempSync(join(tmpdir(), "sandbox-pack-"));
  try {
    cpSync(path, join(scratch, "copy"), { recursive: true });
    await extractPack(join(scratch, "copy"), join(scratch, "unused"), {
      transformEntry(entry) {
        const source = JSON.parse(
          JSON.stringify(entry, (key, value) => (key === "_key" ? undefined : value)),
        );
        contents[entry._key.startsWith("!folders!") ? "folders" : "documents"].push(source);
        return false;
      },
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return contents;
}

export function readPacks(moduleDir, manifest, systemId) {
  const usable = manifest.packs.filter((pack) => !pack.system || pack.system === systemId);
  return Promise.all(
    usable.map(async (pack) => {
      const path = join(moduleDir, pack.path);
      if (!packCache.has(path)) packCache.set(path, readPack(path));
      const metadata = {
        ...pack,
        id: `${manifest.id}.${pack.name}`,
        packageName: manifest.id,
        packageType: "module",
      };
      return { metadata, ...(await packCache.get(path)) };
    }),
  );
}

/** What a client knows of a pack before it loads any document. */
export function describePack({ metadata, documents, folders }) {
  const index = documents.map(({ _id, name, img, type, sort, folder }) => ({
    _id,
    name,
    img,
    type,
    sort,
    folder,
  }));
  return { metadata, folders, index };
}
