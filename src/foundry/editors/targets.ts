// A target that is picked on the map or dropped. picker.ts searches for one.
import type { Target } from "../../core/trial/outcomes.js";
import { localize, notify } from "../../text.js";
import { returnView } from "../map/borrowed-view.js";
import { pickPoint } from "../map/picking.js";
import { type LinkedDocument, targetingFor } from "../outcomes/registry.js";
import { targetOf } from "../outcomes/resolving.js";

function asTarget(kind: string, document: LinkedDocument | undefined): Target | undefined {
  if (document) return targetOf(kind, document);
  notify("warn", localize(`TRIALS.TargetHint.${kind}`));
  return undefined;
}

export async function targetDroppedIn(event: DragEvent, kind: string): Promise<Target | undefined> {
  const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
    uuid?: string;
  };
  const document: unknown = uuid ? await fromUuid(uuid) : null;
  return asTarget(kind, document ? targetingFor(kind)?.accept(document) : undefined);
}

export async function pickTarget(kind: string, window: HTMLElement): Promise<Target | undefined> {
  const targeting = targetingFor(kind);
  returnView();
  const picked = await pickPoint(localize(`TRIALS.TargetHint.${kind}`), window, targeting?.pins);
  return picked && asTarget(kind, picked.target ?? targeting?.at?.(picked.scene, picked.point));
}
