// Session storage is this tab's own, and outlasts a reload. A browser that refuses it can still play.
import * as v from "valibot";

/** Undefined if nothing of that shape is kept. */
export function readSession<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    return v.parse(schema, JSON.parse(window.sessionStorage.getItem(key) ?? ""));
  } catch {
    return undefined;
  }
}

export function writeSession(key: string, entries: unknown[]): void {
  try {
    if (entries.length === 0) window.sessionStorage.removeItem(key);
    else window.sessionStorage.setItem(key, JSON.stringify(entries));
  } catch {
    // They are still kept in memory.
  }
}
