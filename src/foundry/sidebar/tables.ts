// A button for each of our rollable tables, under the folders of their compendium.
import { MODULE_ID } from "../../constants.js";
import { localize, notify } from "../../text.js";
import type { SidebarPanel } from "../trial/features.js";
import { registerActions } from "../ui/actions.js";
import { refreshViews } from "../ui/refresh.js";

const PACK = `${MODULE_ID}.tables`;

interface Listed {
  _id: string;
  name: string;
  folder?: string | null;
  sort?: number;
}

interface TableFolder {
  id: string;
  name: string;
  tables: { id: string; name: string; caption: string }[];
}

/** Null until the GM asks for them, and again once she puts them away. */
let folders: TableFolder[] | null = null;

async function readFolders(): Promise<TableFolder[]> {
  const pack = game.packs.get(PACK);
  if (!pack) throw new Error(localize("TRIALS.Tables.missing"));
  const index = (await pack.getIndex({ fields: ["folder", "sort"] })).contents as Listed[];
  const inOrder = index.toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0) || a.name.localeCompare(b.name));
  const found = [...Map.groupBy(inOrder, ({ folder }) => folder ?? "")].map(([id, tables]) => {
    const folder = pack.folders.get(id);
    const parent = pack.folders.get(folder?.toObject().folder ?? "");
    return {
      id,
      name: [parent?.name, folder?.name].filter(Boolean).join(": "),
      tables: tables.map(({ _id, name }) => ({
        id: _id,
        name,
        caption: name.replace(`${folder?.name}: `, ""),
      })),
    };
  });
  return found.sort((a, b) => a.name.localeCompare(b.name));
}

export function tablePanels(): SidebarPanel[] {
  return folders ? [{ group: "tables", template: "trial/tables", context: { folders } }] : [];
}

export function registerTables(): void {
  if (!game.user.isGM) return;
  registerActions({
    async showTables() {
      folders = folders ? null : await readFolders();
      refreshViews();
    },
    async drawFromTable({ table: id = "" }) {
      const table: unknown = await game.packs.get(PACK)?.getDocument(id);
      if (table instanceof RollTable) await table.draw();
      else notify("warn", localize("TRIALS.Tables.missing"));
    },
  });
}
