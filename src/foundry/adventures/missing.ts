// Names to the GMs what a scene's trials link to and this world lacks.
import { localize } from "../../text.js";
import { fullUuid, namesOf, targetsIn } from "../outcomes/links.js";
import { isInPack } from "../outcomes/resolving.js";
import { postToChat } from "../trial/chat.js";
import { findDocument, storedDraft } from "../trial/document.js";
import type { TrialHandle } from "../trial/features.js";
import { renderPanel } from "../ui/templates.js";

function isHere(uuid: string): boolean {
  return uuid.startsWith("Compendium.") ? isInPack(uuid) : findDocument(uuid) !== null;
}

export async function tellOfMissing(scene: Scene, trials: TrialHandle[]): Promise<void> {
  const lines = trials.flatMap(({ feature, document }) => {
    const targets = targetsIn(storedDraft(feature.engine, document)?.definition ?? {});
    const lost = targets.filter((target) => !isHere(fullUuid(target, scene)));
    return lost.length > 0
      ? localize("TRIALS.Files.about", { name: document.name, note: namesOf(lost) })
      : [];
  });
  if (lines.length === 0) return;
  const heading = localize("TRIALS.Adventure.missing", { scene: scene.name });
  await postToChat(await renderPanel({ template: "adventures/missing", context: { heading, lines } }), []);
}
