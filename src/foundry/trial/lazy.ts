// A feature whose code loads only in a world that uses it.
import { reportError } from "../../text.js";
import type { SidebarTool } from "./features.js";
import { onChangesTo, refreshViews } from "./refresh.js";

export interface LazyFeature<Code> {
  sidebarTools: SidebarTool[];
  /** Whether the world holds any of its documents. */
  isNeeded(): boolean;
  /** Its code registers itself as it loads. */
  load(): Promise<Code>;
}

export const lazyTools: SidebarTool[] = [];
const loaders: (() => Promise<unknown>)[] = [];
const loading: Promise<unknown>[] = [];

/** Gives a function that resolves to the feature's code, loading it if need be. */
export function registerLazily<Code>({
  sidebarTools,
  isNeeded,
  load,
}: LazyFeature<Code>): () => Promise<Code> {
  let code: Promise<Code> | undefined;
  const loaded = (): Promise<Code> => {
    if (code) return code;
    code = load();
    loading.push(code.then(refreshViews, reportError));
    return code;
  };
  const loadIfNeeded = (): void => void (code ?? (isNeeded() && loaded()));
  lazyTools.push(...sidebarTools);
  loaders.push(loaded);
  Hooks.once("setup", loadIfNeeded);
  onChangesTo(["JournalEntry", "JournalEntryPage"], loadIfNeeded);
  return loaded;
}

/** Whatever looks up a trial's feature at a moment not of its user's choosing waits for this. */
export async function featuresLoaded(): Promise<void> {
  await Promise.all(loading);
}

export async function loadEveryFeature(): Promise<void> {
  await Promise.all(loaders.map((load) => load()));
}
