import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { hazardSchema } from "../../src/core/hazard/definition.js";
import { sourceDocuments } from "./source-documents.js";

/** The library as one file, for systems that have no pack of it. Call it once the content has been checked. */
export function writeLibrary(root: string): void {
  const entries = sourceDocuments(root, "library").map(({ document: { _id, name, img, system } }) => {
    const { description, definition } = system as { description: object; definition: unknown };
    return { id: _id, name, img, description, definition: v.parse(hazardSchema, definition) };
  });
  writeFileSync(join(root, "dist/library.json"), JSON.stringify(entries));
}
