import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { hazardSchema } from "../../src/core/hazard/definition.js";
import { filesUnder, readText } from "../lib/files.js";
import { Failure } from "../lib/run.js";
import type { PackDocument, PackEntry } from "./content.js";

export function libraryDocuments(root: string): PackEntry[] {
  return filesUnder(root, "packs/_source/library").map((origin) => ({
    origin,
    document: readDocument(root, origin),
  }));
}

function readDocument(root: string, path: string): PackDocument {
  try {
    const document: unknown = parse(readText(root, path));
    if (typeof document !== "object" || document === null) throw new Error("it holds no document");
    return document as PackDocument;
  } catch (error) {
    throw new Failure(`${path}: ${(error as Error).message}`);
  }
}

/** The library as one file, for systems that have no pack of it. Call it once the content has been checked. */
export function writeLibrary(root: string): void {
  const entries = libraryDocuments(root).map(({ document: { _id, name, img, system } }) => {
    const { description, definition } = system as { description: object; definition: unknown };
    return { id: _id, name, img, description, definition: v.parse(hazardSchema, definition) };
  });
  writeFileSync(join(root, "dist/library.json"), JSON.stringify(entries));
}
