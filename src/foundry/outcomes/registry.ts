// One registry of outcomes. Features add their own kinds, and so can set each other off without meeting.
import type { Point } from "../../core/geometry/points.js";
import type { Outcome, OutcomeOf, Target } from "../../core/trial/outcomes.js";
import type { Changes } from "../../systems/adapter.js";
import { localize } from "../../text.js";
import type { Field, Fields } from "../forms/fields.js";

/** Any document. */
export interface Linked {
  readonly uuid: string;
  readonly name?: string | null;
}

export interface Targeting<T extends Linked = Linked> {
  /** What a dropped or stored document stands for, if anything. */
  accept(document: object): T | undefined;
  /** Given where targets can be picked by clicking the map. */
  at?(scene: Scene, point: Point): T | undefined;
  /** For a document with no name of its own. */
  nameOf?(target: T): string;
}

export interface OutcomeHandler<O extends Outcome = Outcome, T extends Linked = Linked> {
  fields?(fields: Fields): Field[];
  targeting?: Targeting<T>;
  /** What to add to the kind's name, to tell this one from another. */
  detail?(outcome: O): string;
  run(outcome: O, about: { actors: Actor[]; targets: T[] }): Changes;
}

const handlers = new Map<string, OutcomeHandler>();

export function registerOutcome<Kind extends Outcome["kind"], T extends Linked = Linked>(
  kind: Kind,
  handler: OutcomeHandler<OutcomeOf<Kind>, T>,
): void {
  handlers.set(kind, handler);
}

export function handlerFor(kind: string): OutcomeHandler {
  const handler = handlers.get(kind);
  if (!handler) throw new Error(`There is no outcome named ${kind}.`);
  return handler;
}

export function targetsOf(outcome: Outcome): Target[] {
  return "targets" in outcome ? outcome.targets : [];
}

export function describeOutcome(outcome: Outcome): string {
  const details = [
    handlerFor(outcome.kind).detail?.(outcome),
    ...targetsOf(outcome).map(({ name }) => name),
  ].filter(Boolean);
  const kind = localize(`TRIALS.Outcome.${outcome.kind}`);
  return details.length > 0 ? localize("TRIALS.Effect.outcome", { kind, details: details.join(", ") }) : kind;
}

/** Every target is found before any is touched, so that a retry after a failure repeats nothing. */
export async function runOutcome(outcome: Outcome, actors: Actor[]): Changes {
  const handler = handlerFor(outcome.kind);
  const targets: Linked[] = [];
  for (const { uuid, name } of targetsOf(outcome)) {
    const document: unknown = await fromUuid(uuid);
    const target = document ? handler.targeting?.accept(document) : undefined;
    if (!target) throw new Error(localize("TRIALS.Target.gone", { name }));
    targets.push(target);
  }
  return handler.run(outcome, { actors, targets });
}

/** Does something to each target. With none chosen, the outcome is left to the GM. */
export async function forEachTarget<T>(targets: T[], act: (target: T) => Changes): Changes {
  if (targets.length === 0) return null;
  const changes = [];
  for (const target of targets) changes.push(...((await act(target)) ?? []));
  return changes;
}
