// pf2e makes every Item through a proxy that knows only its own types, and its Item class takes its
// own schema for granted (its src/module/item/base/document.ts). The system does not support
// adding to that table, so the result is probed before it is relied on.

interface ItemPf2e {
  flags: Record<string, object | undefined>;
}

type ItemClass = new (...args: never[]) => ItemPf2e;
type Callback = (this: unknown, ...args: unknown[]) => unknown;

interface ConfigPf2e {
  PF2E?: { Item?: { documentClasses?: Record<string, ItemClass> } };
}

function documentClasses(): Record<string, ItemClass> | undefined {
  return (CONFIG as ConfigPf2e).PF2E?.Item?.documentClasses;
}

/** Whether the system's Create Item dialog leaves modules' types out. */
export function hidesItemTypes(): boolean {
  return documentClasses() !== undefined;
}

/** Does nothing in a system that needs no shim. */
export function admitItemTypes(types: string[]): void {
  const classes = documentClasses();
  if (!classes) return;
  // Extending the proxy itself would recurse for ever.
  const Base = CONFIG.Item.documentClass.prototype.constructor as ItemClass;
  const core = foundry.documents.Item.prototype as unknown as Record<"_preCreate" | "_preUpdate", Callback>;

  class TrialItemPf2e extends Base {
    /** Far ahead of the system's, so that its migrations leave these alone. */
    get schemaVersion(): number {
      return Number.MAX_SAFE_INTEGER;
    }

    prepareBaseData(): void {
      this.flags[game.system.id] = { itemGrants: {}, ...this.flags[game.system.id] };
    }

    prepareRuleElements(): never[] {
      return [];
    }

    getRollOptions(): never[] {
      return [];
    }

    _preCreate(...args: unknown[]): unknown {
      return core._preCreate.apply(this, args);
    }

    _preUpdate(...args: unknown[]): unknown {
      return core._preUpdate.apply(this, args);
    }
  }

  for (const type of types) classes[type] = TrialItemPf2e;
}
