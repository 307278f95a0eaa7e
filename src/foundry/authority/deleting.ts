// Foundry shows an error to whoever deletes what has just been deleted. So a GM's deletions go to the acting tab, where
// two that have crossed on the wire meet one at a time.
import * as v from "valibot";
import { fields, identifier } from "../../core/schema.js";
import { notifyRefusal } from "../../text.js";
import { findDocument, type TrialDocument } from "../trial/document.js";
import { Queue } from "./queue.js";
import { sendUnchecked } from "./send.js";
import type { Verdict } from "./socket.js";

export const deleteCommandSchema = fields({ type: v.literal("delete"), uuids: v.array(identifier) });

/** A page, a region behavior, or the region that holds one. */
interface Embedded {
  id: string;
  documentName: string;
  parent: { deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown> } | null;
}

const deletions = new Queue();

/** It is no fault if another GM has just deleted any of them. */
export async function deleteTrials(documents: { readonly uuid: string }[]): Promise<void> {
  const [first] = documents as TrialDocument[];
  const uuids = documents.map(({ uuid }) => uuid);
  const verdict = first && (await sendUnchecked(first, { type: "delete", uuids }));
  if (verdict && !verdict.ok) notifyRefusal(verdict);
}

/** It takes one write for each journal, scene or region. */
export function applyDeletion(uuids: string[]): Promise<Verdict> {
  return deletions.add(async () => {
    const found = [...new Set(uuids)].flatMap((uuid) => (findDocument(uuid) as Embedded | null) ?? []);
    const writes = [...new Set(found.map(({ parent }) => parent))].map((parent) => {
      const own = found.filter((one) => one.parent === parent);
      const ids = own.map(({ id }) => id);
      return own[0] && parent?.deleteEmbeddedDocuments(own[0].documentName, ids);
    });
    await Promise.all(writes);
    return { ok: true };
  });
}
