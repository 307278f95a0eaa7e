// The encounter that the GM is putting together. It is kept in a world setting.
import * as v from "valibot";
import { MODULE_ID } from "../../../constants.js";
import { hazardSchema, type Rank, RANKS } from "../../../core/hazard/definition.js";
import { hazardEngine } from "../../../core/hazard/engine.js";
import {
  MONSTER_LEVELS,
  monsterXp,
  type PartyLevels,
  partyLevelOf,
} from "../../../core/hazard/makers/budget.js";
import { hazardXp } from "../../../core/hazard/worth.js";
import { fields, flag, list, oneOf, wholeNumber } from "../../../core/schema.js";
import { migrate } from "../../../core/trial/migrations.js";
import { partyLevel, partyMembers, system } from "../../../systems/index.js";
import { localize, notify } from "../../../text.js";
import { Queue } from "../../authority/queue.js";
import { worldRules } from "../../settings.js";
import { findActor, findDocument, type TrialDocument } from "../../trial/document.js";
import { features } from "../../trial/features.js";
import { DRAG_TYPE } from "../dragging.js";
import type { Blueprint } from "../library.js";
import { readDrop } from "../map/placing-drops.js";
import { readerReady } from "./reader/ready.js";
import { draftOf, droppedData, droppedDocument, holdsHazard } from "./reader/sources.js";
import { textOf } from "../../trial/stored-text.js";

export const PARTY_SIZES = { min: 1, max: 20 };
export const COUNTS = { min: 1, max: 99 };
export const PARTY_LEVELS = { min: 1, max: 30 };
const MOST_ENTRIES = 100;
const USUAL_PARTY_SIZE = 4;

export const countSchema = wholeNumber(COUNTS.min, COUNTS.max);
const face = { id: v.string(), name: v.string(), img: v.string(), count: countSchema };

const entrySchema = v.variant("kind", [
  /** A challenge rating may be a fraction. */
  fields({
    ...{ kind: v.literal("monster"), ...face, uuid: v.string(), rank: oneOf(RANKS) },
    level: v.pipe(v.number(), v.minValue(MONSTER_LEVELS.min), v.maxValue(MONSTER_LEVELS.max)),
    /** Its level follows its actor's, until the GM types one. */
    followsActor: v.optional(flag, false),
  }),
  fields({
    kind: v.literal("hazard"),
    ...face,
    original: v.optional(fields({ uuid: v.string() })),
    description: fields({ value: v.string(), gm: v.string() }),
    definition: v.pipe(
      v.unknown(),
      v.transform((stored) => migrate(stored, "definition", hazardEngine.migrations)),
      hazardSchema,
    ),
  }),
  fields({ kind: v.literal("trial"), ...face, uuid: v.string() }),
]);
export type EncounterEntry = v.InferOutput<typeof entrySchema>;

export const planSchema = fields({
  /** Null for the party's own. */
  size: v.optional(v.nullable(wholeNumber(PARTY_SIZES.min, PARTY_SIZES.max)), null),
  level: v.optional(v.nullable(wholeNumber(PARTY_LEVELS.min, PARTY_LEVELS.max)), null),
  difficulty: v.optional(v.string(), ""),
  entries: v.optional(list(entrySchema, 0, MOST_ENTRIES), []),
});
export type EncounterPlan = v.InferOutput<typeof planSchema>;

const saving = new Queue();
/** The latest plan while it is on its way to the server, so that the next change builds on it. */
let unsaved: string | undefined;

const storedSchema = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.looseObject({ entries: v.array(v.unknown()) })),
  { entries: [] },
);

/** The level is null when the system gives none. */
function threatOf(actor: Actor): { level: number | null; rank: Rank } {
  const { level, rank } = system().threat(actor) ?? { level: system().level(actor) };
  return {
    level: level === null ? null : Math.min(Math.max(level, MONSTER_LEVELS.min), MONSTER_LEVELS.max),
    rank: RANKS.find((one) => one === rank) ?? "standard",
  };
}

/** As its document is now, if that is in the world. */
function upToDate(entry: EncounterEntry): EncounterEntry {
  if (entry.kind === "hazard") return entry;
  if (entry.kind === "trial") {
    const page = findDocument(entry.uuid) as { name?: string } | null;
    return { ...entry, name: page?.name ?? entry.name };
  }
  const actor = findActor(entry.uuid);
  if (!actor) return entry;
  const { level, rank } = threatOf(actor);
  const current = { name: actor.name, img: actor.img ?? "", rank };
  return { ...entry, ...current, level: entry.followsActor ? (level ?? entry.level) : entry.level };
}

/** An entry that cannot be read, such as one from a newer version, does not take the rest with it. */
export function readPlan(): { plan: EncounterPlan; unreadable: number } {
  const stored = v.parse(storedSchema, unsaved ?? game.settings.get(MODULE_ID, "encounter"));
  const entries = stored.entries.slice(0, MOST_ENTRIES).flatMap((entry, index) => {
    // One that was stored with no id takes its place in the list, and keeps that from the next save.
    const read = v.safeParse(entrySchema, { id: `entry${index}`, ...(entry as object) });
    return read.success ? upToDate(read.output) : [];
  });
  const whole = v.safeParse(planSchema, { ...stored, entries });
  return {
    plan: whole.success ? whole.output : v.parse(planSchema, { entries }),
    unreadable: stored.entries.length - entries.length,
  };
}

export function currentPlan(): EncounterPlan {
  return readPlan().plan;
}

export async function savePlan(plan: EncounterPlan): Promise<true> {
  const text = (unsaved = JSON.stringify(plan));
  try {
    await saving.add(() => game.settings.set(MODULE_ID, "encounter", text));
  } finally {
    if (unsaved === text) unsaved = undefined;
  }
  return true;
}

export function ownPartySize(): number {
  return partyMembers().length || USUAL_PARTY_SIZE;
}

export function partyOf({ size, level }: EncounterPlan): PartyLevels {
  const levels = partyMembers().map((actor) => system().level(actor) ?? partyLevel());
  // The GM may have given the party a level that is not its members' average.
  const isOwn = levels.length > 0 && partyLevelOf({ levels }) === partyLevel();
  if (size === null && level === null && isOwn) return { levels };
  return { size: size ?? ownPartySize(), level: level ?? partyLevel() };
}

/** It changes whenever the encounter would be drawn differently. */
export function planFacts(): unknown {
  const plan = currentPlan();
  const trials = plan.entries.map((entry) => {
    const document = entry.kind === "trial" ? findDocument(entry.uuid) : null;
    return document && "system" in document && textOf(document as TrialDocument).definition;
  });
  return [plan, partyOf(plan), ownPartySize(), trials];
}

function worthOf(document: unknown, level: number): { name: string; xp: number } | undefined {
  return features.flatMap((feature) => (document ? (feature.worthOf?.(document, level) ?? []) : []))[0];
}

/** Of one. Null for a trial that has been deleted. */
export async function xpOf(entry: EncounterEntry, party: PartyLevels): Promise<number | null> {
  const level = partyLevelOf(party);
  if (entry.kind === "monster") return monsterXp(entry, worldRules(), level);
  if (entry.kind === "hazard") return hazardXp(entry.definition, worldRules(), level);
  return worthOf(await fromUuid(entry.uuid), level)?.xp ?? null;
}

function newEntry(name: string, img: string): Pick<EncounterEntry, keyof typeof face> {
  return { id: foundry.utils.randomID(), name, img, count: 1 };
}

export function hazardEntry({ name, img, description, definition, original }: Blueprint): EncounterEntry {
  return { kind: "hazard", ...newEntry(name, img), description, definition, original };
}

function monsterEntry(actor: Actor): EncounterEntry {
  const { uuid, name, img } = actor;
  const { level, rank } = threatOf(actor);
  if (level === null) notify("info", localize("TRIALS.Encounter.noLevel", { name }));
  const threat = { level: level ?? partyLevel(), rank, followsActor: true };
  return { kind: "monster", ...newEntry(name, img ?? ""), uuid, ...threat };
}

/** The reason, if it is nothing that an encounter can hold. */
export async function droppedEntry(event: DragEvent): Promise<EncounterEntry | string> {
  const drop = droppedData(event);
  const document = await droppedDocument(drop);
  const isOurs = drop.type === DRAG_TYPE || document instanceof Item;
  if (holdsHazard(document)) await readerReady();
  const blueprint = draftOf(document)?.blueprint ?? (isOurs ? await readDrop(drop) : undefined);
  if (blueprint) return typeof blueprint === "string" ? blueprint : hazardEntry(blueprint);
  if (document instanceof Actor) return monsterEntry(document);
  const trial = worthOf(document, partyLevel());
  if (!trial) return localize("TRIALS.Encounter.dropHint");
  return { kind: "trial", ...newEntry(trial.name, ""), uuid: (document as Item).uuid };
}

function identityOf(entry: EncounterEntry): string {
  if (entry.kind !== "hazard") return entry.uuid;
  return JSON.stringify({ ...v.parse(entrySchema, entry), id: "", count: 1 });
}

/** Another of the same adds to its count. */
export async function addToPlan(entry: EncounterEntry): Promise<boolean> {
  const plan = currentPlan();
  const levelOf = (one: EncounterEntry): number | null => (one.kind === "monster" ? one.level : null);
  const same = plan.entries.find(
    (other) => identityOf(other) === identityOf(entry) && levelOf(other) === levelOf(entry),
  );
  if (same) same.count = Math.min(same.count + 1, COUNTS.max);
  else if (plan.entries.length < MOST_ENTRIES) plan.entries.push(entry);
  else {
    notify("warn", localize("TRIALS.Encounter.full", { most: MOST_ENTRIES }));
    return false;
  }
  return savePlan(plan);
}
