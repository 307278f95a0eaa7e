// Each kind of outcome has one handler. Features supply their own kinds, and so set each other off without meeting.
import type { Point } from "../../core/geometry/points.js";
import { type Change, unchanged } from "../../core/trial/effects.js";
import type { Outcome, OutcomeOf, Target } from "../../core/trial/outcomes.js";
import type { Changes } from "../../systems/adapter.js";
import { localize, messageOf, notify } from "../../text.js";
import type { Field, Fields } from "../forms/fields.js";
import type { MapOrigin } from "../map/origin.js";
import type { Pin } from "../map/pins.js";
import type { Audience } from "../trial/features.js";
import { fullUuid } from "./links.js";

/** Any document. */
export interface LinkedDocument {
  readonly uuid: string;
  readonly name?: string | null;
}

export type TargetType =
  | "Wall"
  | "Token"
  | "Region"
  | "RegionBehavior"
  | "Tile"
  | "AmbientLight"
  | "AmbientSound"
  | "Actor"
  | "Item"
  | "Macro"
  | "RollTable"
  | "JournalEntryPage";

export interface Targeting<T extends LinkedDocument = LinkedDocument> {
  /** The picker lists the documents of these types that `accept` takes. */
  among: readonly TargetType[];
  /** Whether it lists those in compendia too. */
  isInPacks?: boolean;
  /** False keeps one out of the picker, though it can still be dropped. It is also asked of a compendium's index. */
  isListed?(entry: { readonly type?: string }): boolean;
  /** What a dropped or stored document stands for, if anything. */
  accept(document: object): T | undefined;
  /** Given where targets can be picked by clicking the map. */
  at?(scene: Scene, point: Point): T | undefined;
  /** Given where the map does not show them plainly enough to click. */
  pins?(scene: Scene): Pin<T>[];
  /** Given where `nameOnMap` would not tell it from the next. */
  nameOf?(target: T): string;
  /** Given where a pattern stands for its placed copies. `scene` is that of the trial which names it. */
  meantBy?(target: T, scene: Scene | undefined): LinkedDocument[];
}

export interface OutcomeContext<T = unknown> {
  actors: Actor[];
  targets: T[];
  origin: MapOrigin | null;
  /** Who reads what it says in chat. Left out for everyone. */
  audience?: Audience;
  /** The UUIDs of the trials whose outcomes led here, ending with this outcome's own. */
  chain: string[];
}

type Kind = Outcome["kind"];

/** How the GM writes one down. */
export interface OutcomeForm<K extends Kind = Kind, T extends LinkedDocument = LinkedDocument> {
  /** False keeps it out of the menu, as while its optional rule is off. */
  isOffered?(): boolean;
  fields?(fields: Fields): Field[];
  targeting?: Targeting<T>;
  /** What to add to the kind's name, to tell this one from another. */
  detail?(outcome: OutcomeOf<K>): string;
}

export interface OutcomeHandler<
  K extends Kind = Kind,
  T extends LinkedDocument = LinkedDocument,
> extends OutcomeForm<K, T> {
  /** It gives an empty list only if it is over in a moment, and leaves nothing to take back. */
  run(outcome: OutcomeOf<K>, context: OutcomeContext<T>): Changes;
}

/** The ledger rolls these and deals their damage itself. */
type RolledKind = "damage" | "fall";

export type OutcomeHandlers<Kinds extends Kind = Kind> = {
  [K in Kinds]: K extends RolledKind ? OutcomeForm<K> : OutcomeHandler<K>;
};

let handlers: OutcomeHandlers;

export function setOutcomeHandlers(table: OutcomeHandlers): void {
  handlers = table;
}

export function formFor(kind: Kind): OutcomeForm {
  return handlers[kind] as OutcomeForm;
}

const otherTargetings = new Map<string, Targeting>();

/** For targets that are picked like an outcome's, and are not one's. */
export function registerTargeting<T extends LinkedDocument>(kind: string, targeting: Targeting<T>): void {
  otherTargetings.set(kind, targeting);
}

export function targetingFor(kind: string): Targeting | undefined {
  return otherTargetings.get(kind) ?? (handlers as Partial<Record<string, OutcomeForm>>)[kind]?.targeting;
}

export function instancesOf<T extends LinkedDocument>(
  type: (abstract new (...args: never[]) => T) & { documentName: TargetType },
): Targeting<T> {
  return {
    among: [type.documentName],
    isInPacks: true,
    accept: (document) => (document instanceof type ? document : undefined),
  };
}

/** For one of our sub-types of journal page. */
export function pagesTakenBy<T extends LinkedDocument>(accept: Targeting<T>["accept"]): Targeting<T> {
  return { among: ["JournalEntryPage"], isInPacks: true, accept };
}

function targetsOf(outcome: Outcome): Target[] {
  return "targets" in outcome ? outcome.targets : [];
}

/** What a target is called is the GM's secret. */
export function describeOutcome(outcome: Outcome, namesTargets = true): string {
  const names = namesTargets ? targetsOf(outcome).map(({ name }) => name) : [];
  const details = [formFor(outcome.kind).detail?.(outcome), ...names].filter(Boolean);
  const kind = localize(`TRIALS.Outcome.${outcome.kind}`);
  return details.length > 0 ? localize("TRIALS.Effect.outcome", { kind, details: details.join(", ") }) : kind;
}

/** A target that has been deleted is reported, and the others still get theirs. With none left, it fails. */
export async function runOutcome(
  outcome: OutcomeOf<Exclude<Kind, RolledKind>>,
  context: Omit<OutcomeContext, "targets">,
): Changes {
  const handler = handlers[outcome.kind] as OutcomeHandler;
  const targets: LinkedDocument[] = [];
  const gone: string[] = [];
  for (const link of targetsOf(outcome)) {
    const document: unknown = await fromUuid(fullUuid(link, context.origin?.scene));
    const target = document ? handler.targeting?.accept(document) : undefined;
    if (target) targets.push(target);
    else gone.push(localize("TRIALS.Target.gone", { name: link.name }));
  }
  if (gone.length > 0 && targets.length === 0) throw new Error(gone.join(" "));
  for (const message of gone) notify("warn", message);
  const changes = await handler.run(outcome, { ...context, targets });
  return changes && [...changes, ...gone.map((message) => unchanged("failed", message))];
}

/** Does something to each target. It is left to the GM if none is chosen, and fails only if it fails for all. */
export async function forEachTarget<T>(targets: T[], act: (target: T) => Promise<Change[]>): Changes {
  if (targets.length === 0) return null;
  const changes: Change[] = [];
  const errors: string[] = [];
  for (const target of targets) {
    try {
      changes.push(...(await act(target)));
    } catch (error) {
      errors.push(messageOf(error));
    }
  }
  if (errors.length === targets.length) throw new Error(errors.join(" "));
  return [...changes, ...errors.map((message) => unchanged("failed", message))];
}

/** As `forEachTarget`, for acts that need not wait for each other, and so share a round trip. */
export function forAllTargets<T>(targets: T[], act: (target: T) => Promise<Change[]>): Changes {
  const acts = [...new Set(targets)].map(act);
  return Promise.allSettled(acts).then(() => forEachTarget(acts, (begun) => begun));
}
