// A plain save or a change to an actor sets a value outright, so one that lands after a takeover would replace whatever
// came since. Each names the term that sent it, and the acting tab puts back what a later term had.
import { MODULE_ID } from "../../constants.js";
import { findDocument, type TrialDocument } from "../trial/document.js";
import { textOf } from "../trial/stored-text.js";
import { currentTerm } from "./acting-tab.js";
import { onActingTab } from "./takeover.js";

const DOCUMENT_NAMES = ["Actor", "Item", "JournalEntryPage", "RegionBehavior"];
const SENT_IN = `${MODULE_ID}-term`;
/** These look after themselves, as each term has its own. */
const SAVES = `flags.${MODULE_ID}.saves`;

/** By document and path: the latest value that this tab has heard of, and the term in which it did. */
const latest = new Map<string, Map<string, { value: unknown; term: string }>>();

/** For the options of an update that the acting tab makes. */
export function sentThisTerm(): Record<string, string> {
  return { [SENT_IN]: currentTerm() };
}

function valuesIn(document: TrialDocument, changes: object): [string, unknown][] {
  const values = Object.entries(foundry.utils.flattenObject(changes));
  const isSave = ([path]: [string, unknown]): boolean => path.startsWith(SAVES);
  const plain = values.filter((one) => !isSave(one) && !one[0].startsWith("_"));
  return values.some(isSave) ? [...plain, ["system.definition", textOf(document).definition]] : plain;
}

/** The paths that it has overwritten, if it is late. */
function noteUpdate(document: TrialDocument, changes: object, sentIn: string): string[] {
  const known = latest.get(document.uuid) ?? new Map<string, { value: unknown; term: string }>();
  latest.set(document.uuid, known);
  return valuesIn(document, changes).flatMap(([path, value]) => {
    if ((known.get(path)?.term ?? "") > sentIn) return path;
    known.set(path, { value, term: sentIn });
    return [];
  });
}

async function restore(uuid: string, paths: string[]): Promise<void> {
  const values = paths.map((path) => [path, latest.get(uuid)?.get(path)?.value]);
  const document = findDocument(uuid) as TrialDocument | null;
  await document?.update(Object.fromEntries(values), sentThisTerm());
}

/** `inTurn` runs a repair before anything else reads that document to change it. */
export function repairLateUpdates(
  inTurn: (uuid: string, repair: () => Promise<void>) => Promise<unknown>,
): void {
  const onUpdate = (document: TrialDocument, changes: object, options: Record<string, string>): void => {
    if (!(document instanceof Actor) && !document.type.startsWith(`${MODULE_ID}.`)) return;
    const { uuid } = document;
    const overwritten = noteUpdate(document, changes, options[SENT_IN] ?? currentTerm());
    if (overwritten.length > 0) onActingTab(() => inTurn(uuid, () => restore(uuid, overwritten)));
  };
  // The typings cannot tell a hook from a composed name.
  for (const name of DOCUMENT_NAMES) Hooks.on(`update${name}` as "updateActor", onUpdate as never);
}
