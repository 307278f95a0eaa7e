// Finds the feature behind a document, or behind an entry of a file.
import type { FileEntry, EntryType, Vocabulary } from "../../core/files/entries.js";
import { system } from "../../systems/index.js";
import { statisticsOf } from "../../systems/statistics.js";
import { conditionChoices } from "../outcomes/characters.js";
import type { Draft } from "../trial/document.js";
import { type Authoring, type Feature, features, typeOf } from "../trial/features.js";
import { folderOf } from "../trial/folders.js";
import { cleanDescription } from "./markup.js";

export type AuthoringFeature = Feature & { authoring: Authoring<unknown> };

export interface TrialSource {
  feature: AuthoringFeature;
  draft: Draft<unknown>;
  document?: { readonly uuid: string };
}

function isAuthored(feature: Feature): feature is AuthoringFeature {
  return feature.authoring !== undefined;
}

export async function authoredFeatures(): Promise<AuthoringFeature[]> {
  return features.filter(isAuthored).sort((a, b) => a.kind.localeCompare(b.kind));
}

function typesOf({ kind, authoring }: AuthoringFeature): readonly string[] {
  return authoring.kinds ?? [kind];
}

function entryTypeOf({ engine, authoring }: AuthoringFeature): EntryType {
  const definitionSchema = authoring.file?.schema ?? engine.definitionSchema;
  return { engine: { ...engine, definitionSchema }, isKind: Boolean(authoring.kinds) };
}

export async function vocabulary(): Promise<Vocabulary> {
  const types = (await authoredFeatures()).flatMap((feature) =>
    typesOf(feature).map((name) => [name, entryTypeOf(feature)]),
  );
  const conditions = conditionChoices([...Object.values(system().conditions), "exhaustion"]);
  return {
    types: Object.fromEntries(types),
    skills: statisticsOf(),
    conditions: conditions.map(({ value, label }) => ({ name: value, label })),
  };
}

/** Undefined if there is no such document, or it holds no trial. It throws if its trial cannot be read. */
export async function sourceAt(uuid: string): Promise<TrialSource | undefined> {
  const document: { uuid: string } | null = await fromUuid(uuid).catch(() => null);
  if (!document) return undefined;
  for (const feature of await authoredFeatures()) {
    const draft = feature.authoring.read(document);
    if (draft) return { feature, draft, document };
  }
  return undefined;
}

/** For the type of an entry that has been read, by when every feature has loaded. */
export function featureFor(type: string): AuthoringFeature {
  const feature = features.filter(isAuthored).find((one) => typesOf(one).includes(type));
  if (!feature) throw new Error(`There is no trial of the type ${type}.`);
  return feature;
}

/** With its definition as a document holds it. A puzzle may have to be made first. */
export async function finished(entry: FileEntry): Promise<FileEntry> {
  const { file } = featureFor(entry.type).authoring;
  return file ? { ...entry, definition: await file.read(entry.definition) } : entry;
}

export function draftOf({ name, img, source, description, definition }: FileEntry): Draft<unknown> {
  const clean = { value: cleanDescription(description.value), gm: cleanDescription(description.gm) };
  return { name, source, description: clean, definition, ...(img && { img }) };
}

export function entryOf({ feature, draft, document }: TrialSource): FileEntry {
  const { name, img, source, description, definition } = draft;
  return {
    type: typeOf(feature, definition),
    name,
    uuid: document?.uuid,
    folder: (document && folderOf(document)) || undefined,
    img,
    source,
    description,
    definition: feature.authoring.file?.write(definition) ?? definition,
  };
}
