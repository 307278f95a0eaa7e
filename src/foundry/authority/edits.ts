// A GM's save is judged by the acting tab, where two that have crossed on the wire meet one at a time.
import * as v from "valibot";
import { check, fields, notEmpty } from "../../core/schema.js";
import { conflictsWith, type Edit, editsBetween, withEdits } from "../../core/trial/edits.js";
import { type Refusal, refuse, refuseMalformed } from "../../core/trial/refusals.js";
import { type Draft, storedDraft, type TrialDocument } from "../trial/document.js";
import { type Feature, features } from "../trial/features.js";
import { readTrial } from "../trial/reading.js";
import { textOf } from "../trial/stored-text.js";
import { sentThisTerm } from "./late-updates.js";
import type { Verdict } from "./socket.js";
import { changeTrial, queueFor, type TrialChange } from "./writer.js";

const heading = {
  name: v.pipe(v.string(), notEmpty),
  img: v.optional(v.string()),
  description: fields({ value: v.string(), gm: v.string() }),
};

function edited(
  { engine }: Feature,
  current: Draft<unknown> | null,
  edits: Edit[],
): { ok: true; value: Draft<unknown> } | Refusal {
  if (!current) return refuse("unreadable");
  if (conflictsWith(current, edits).length > 0) return refuse("changedMeanwhile", current.name);
  const checked = check(
    fields({ ...heading, definition: engine.definitionSchema }),
    withEdits(current, edits),
  );
  return checked.ok ? checked : refuseMalformed(checked.problems);
}

/** A hazard that nothing has happened to has no stored state, and so still takes its first from its definition. */
function isPlayed(feature: Feature, document: TrialDocument): boolean {
  const opened = readTrial(feature.engine, document);
  return feature.owns(document) && textOf(document).state !== "" && opened.ok && opened.value.state !== null;
}

async function update(feature: Feature, document: TrialDocument, edits: Edit[]): Promise<Verdict> {
  const stored = storedDraft(feature.engine, document);
  const draft = edited(feature, stored, edits);
  if (!draft.ok) return draft;
  const { name, img, description, definition } = draft.value;
  const refusal = feature.validateEdit?.(document, stored?.definition, definition);
  if (refusal) return refusal;
  const changed = editsBetween(stored, draft.value).map(({ path }) => path[0]);
  // Foundry answers an update that changes nothing as it does one that was cancelled.
  if (changed.length === 0) return { ok: true };
  const saved = await document.update(
    {
      ...(changed.includes("name") && { name }),
      ...(changed.includes("img") && { ["icon" in document.system ? "system.icon" : "img"]: img }),
      ...(changed.includes("description") && { "system.description": description }),
      ...(changed.includes("definition") && { "system.definition": JSON.stringify(definition) }),
    },
    sentThisTerm(),
  );
  return saved ? { ok: true } : refuse("notSaved");
}

/** `revise` gives the change that its engine makes of a new definition, so that all that follows from one does. */
export function applyEdits(
  uuid: string,
  edits: Edit[],
  revise: (definition: unknown) => TrialChange,
): Promise<Verdict | null> {
  return queueFor(`edits:${uuid}`).add(async () => {
    const document = (await fromUuid(uuid)) as TrialDocument | null;
    const feature = document && features.find(({ authoring }) => authoring?.holds(document));
    if (!document || !feature) return refuse("trialGone");
    const writes = queueFor(uuid);
    const plain = await writes.add(
      async () => !isPlayed(feature, document) && update(feature, document, edits),
    );
    if (plain) return plain;

    const revised = await changeTrial(uuid, (trial, handle) => {
      const stored = storedDraft(feature.engine, document);
      const draft = edited(feature, stored && { ...stored, definition: trial.definition }, edits);
      return draft.ok ? revise(draft.value.definition)(trial, handle) : draft;
    });
    const others = edits.filter(({ path }) => path[0] !== "definition");
    return revised?.ok ? writes.add(() => update(feature, document, others)) : revised;
  });
}
