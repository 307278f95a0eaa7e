// What we rely on in how Foundry exports and imports a scene.
import { MODULE_ID } from "../../../constants.js";
import { valueAt } from "../../../systems/actor-data.js";
import { localize } from "../../../text.js";
import type { TrialDocument, Updatable } from "../../trial/document.js";
import { makeHiddenScene } from "../job/trap.js";
import { expectSame, listening, present } from "../support/expect.js";
import { type Scratch, scratchId } from "../support/scratch.js";
import type { SelfCheckStep } from "../support/step.js";

const PATH = `flags.${MODULE_ID}.probe`;

async function exportedScene(scratch: Scratch): Promise<void> {
  const [scene, trap] = [scratch.get("scene"), scratch.get("trap") as TrialDocument & { id: string }];
  await (scene as Updatable).update({ [PATH]: "kept" });
  const data = scene.toCompendium();
  expectSame(PATH, valueAt(data, PATH), "kept");
  expectSame("regions.behaviors._id", JSON.stringify(valueAt(data, "regions")).includes(trap.id), true);
}

/** How a scene that has been imported is told from the one that was exported. */
async function createdTime(): Promise<void> {
  const scene = await makeHiddenScene({ _stats: { createdTime: 1 } }, 7);
  const created = present("_stats.createdTime", scene._stats.createdTime);
  expectSame("_stats.createdTime > 1", created > 1, true);
  await (scene as Updatable).update({ [PATH]: "changed" });
  expectSame("_stats.createdTime", scene._stats.createdTime, created);
}

interface Callbacks {
  preImport?: ((data: { toCreate: Record<string, object[]> }) => Promise<unknown>)[];
  postImport?: (() => Promise<unknown>)[];
}

/** The typings know only a module's own. */
interface CoreSettings {
  settings: Map<string, unknown>;
  get(scope: string, key: string): Record<string, unknown>;
  set(scope: string, key: string, value: object): Promise<unknown>;
}

/** Foundry notes each import in a setting of its own, which is put back. */
async function importUnnoted(journal: object): Promise<void> {
  const key = ["core", "adventureImports"] as const;
  const settings = game.settings as unknown as CoreSettings;
  const noted = settings.settings.has(key.join(".")) && { ...settings.get(...key) };
  const name = localize("TRIALS.SelfCheck.scratch");
  const adventure = new foundry.documents.Adventure({ name, journal: [{ name, ...journal }] });
  await adventure.import({ dialog: false });
  if (noted) await settings.set(...key, noted);
}

async function adventure(): Promise<void> {
  const _id = scratchId(8);
  let afterwards: unknown;
  const listener = (_adventure: never, options: Callbacks): void => {
    (options.preImport ??= []).push(async ({ toCreate }) => {
      await new Promise((resolve) => window.setTimeout(resolve));
      toCreate["JournalEntry"] = [
        { ...toCreate["JournalEntry"]?.[0], flags: { [MODULE_ID]: { probe: "added" } } },
      ];
      (options.postImport ??= []).push(async () => (afterwards = valueAt(game.journal.get(_id) ?? {}, PATH)));
    });
  };
  await listening("preImportAdventure", listener, () => importUnnoted({ _id, ownership: { default: 0 } }));
  expectSame(PATH, afterwards, "added");
}

function progress(): void {
  const bar = ui.notifications.info(localize("TRIALS.SelfCheck.scratch"), { progress: true, console: false });
  bar.update({ pct: 0.5 });
  ui.notifications.remove(bar);
}

export const ADVENTURE_PROBES: SelfCheckStep[] = [
  { name: "TRIALS.SelfCheck.Step.exportedScene", run: exportedScene },
  { name: "TRIALS.SelfCheck.Step.createdTime", run: createdTime },
  { name: "TRIALS.SelfCheck.Step.adventure", run: adventure },
  { name: "TRIALS.SelfCheck.Step.progress", run: progress },
];
