// The key that a character carries.
import type { Key } from "../../core/lock/definition.js";
import { type Change, unchanged } from "../../core/trial/effects.js";
import { setField } from "../outcomes/documents.js";
import { findDocument } from "../trial/document.js";

/** Where game systems count a stack. */
const QUANTITIES = ["system.quantity", "system.quantity.value"];

function stackOf(item: Item): { path: string; count: number } | undefined {
  return QUANTITIES.flatMap((path) => {
    const count = foundry.utils.getProperty(item, path);
    return typeof count === "number" ? { path, count } : [];
  })[0];
}

const plain = (name: string): string => name.trim().toLocaleLowerCase();

/** Not every system records where a copy came from, so a linked item also fits by its name, then or now. */
export function keyIn(actor: Actor | undefined, { name, items }: Key): Item | undefined {
  const linked = items.flatMap((link) => {
    const item = findDocument(link.uuid);
    return item instanceof Item ? [link.name, item.name] : link.name;
  });
  const names = [name, ...linked].map(plain).filter(Boolean);
  const isLinked = ({ uuid, _stats }: Item): boolean =>
    items.some((link) => [uuid, _stats.compendiumSource, _stats.duplicateSource].includes(link.uuid));
  // An item that has not been identified goes by another name.
  const isNamed = (item: Item): boolean =>
    [item.name, item._source.name].some((own) => names.includes(plain(own)));
  return actor?.items.find((item: Item) => stackOf(item)?.count !== 0 && (isLinked(item) || isNamed(item)));
}

export async function spendKey(actor: Actor, { item: uuid }: { item: string }): Promise<Change[]> {
  const item = findDocument(uuid);
  if (!(item instanceof Item)) return [unchanged("noEffect")];
  const stack = stackOf(item);
  if (stack && stack.count > 1) return setField(item, stack.path, stack.count - 1);
  const removed = JSON.stringify(item.toObject());
  await item.delete();
  return [{ removed, from: actor.uuid }];
}
