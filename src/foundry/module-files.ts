import { modulePath } from "../constants.js";
import { localize } from "../text.js";

/** One of the module's own files. If it does not come, the error is worded for the user. */
export async function fetchModuleFile(path: string): Promise<Response> {
  const response = await fetch(modulePath(path)).catch(() => null);
  if (!response?.ok) throw new Error(localize("TRIALS.Error.fileNotLoaded", { path }));
  return response;
}
