import { ApplicationV2, instances, MarkupMixin } from "../apps/application.js";
import { attachContextMenu } from "../apps/context-menu.js";
import { getDragEventData } from "../apps/text-editor.js";
import { fromUuid } from "../documents/uuid.js";
import { CONFIG, game, setup } from "../globals.js";
import { Hooks } from "../hooks.js";
import { html } from "../html.js";
import { AbstractSidebarTab } from "./sidebar.js";

const byName = (a, b) => a.name.localeCompare(b.name);

function drawFolder(name, rows) {
  return html`<li class="directory-item folder">
    <details open>
      <summary class="folder-header">
        <i class="fa-solid fa-folder-open" aria-hidden="true"></i>${name}
      </summary>
      <ol class="subdirectory plain">
        ${rows}
      </ol>
    </details>
  </li>`;
}

/** A row names its document by id alone. */
function drawEntry({ _id, name, img }) {
  return html`<li class="directory-item entry" data-entry-id="${_id}" draggable="true">
    ${img && html`<img class="thumbnail" src="${img}" alt="" loading="lazy" draggable="false" />`}
    <a class="entry-name" role="button" tabindex="0" data-action="activateEntry">${name}</a>
  </li>`;
}

/** Entries are documents, or the index entries of a pack. */
function drawTree(folders, entries, parent = null) {
  const folderOf = ({ folder }) => folders.find(({ id }) => id === (folder?.id ?? folder)) ?? null;
  const inside = (list) => list.filter((one) => folderOf(one) === parent);
  const order = parent?.sorting === "m" ? (a, b) => a.sort - b.sort : byName;
  const subfolders = inside(folders)
    .sort(order)
    .map((folder) => [folder.name, drawTree(folders, entries, folder)]);
  const shown = subfolders.filter(([, rows]) => rows.length || game.user.isGM);
  return [
    ...shown.map(([name, rows]) => drawFolder(name, rows)),
    ...inside(entries).sort(order).map(drawEntry),
  ];
}

function DirectoryMixin(Base) {
  return class DirectoryApplication extends MarkupMixin(Base) {
    static DEFAULT_OPTIONS = {
      classes: ["directory"],
      actions: {
        async activateEntry(event, target) {
          const doc = await fromUuid(this._entryAt(target).uuid);
          await (doc.documentName === "Scene" ? doc.view() : doc.sheet.render({ force: true }));
        },
      },
    };

    /** A world's document, or a pack's index entry. */
    _entryAt(element) {
      const id = element.closest(".entry")?.dataset.entryId;
      return id && (this instanceof Compendium ? this.collection.index : this.collection).get(id);
    }

    /** The menu's entries are asked for once. A pack's window calls the same hook as the world's directory. */
    _attachEntryMenu() {
      const entries = [];
      Hooks.callAll(`get${this.collection.documentName}ContextOptions`, this, entries);
      attachContextMenu(this.element, ".directory-item[data-entry-id]", entries);
    }

    async _onFirstRender() {
      this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
        const entry = this._entryAt(target);
        if (!entry) return;
        const data = entry.toDragData?.() ?? { type: this.collection.documentName, uuid: entry.uuid };
        dataTransfer.setData("text/plain", JSON.stringify(data));
      });
      this.element.addEventListener("keydown", ({ key, target }) => {
        if (key === "Enter" && target.matches(".entry-name")) target.click();
      });
    }
  };
}

class DocumentDirectory extends DirectoryMixin(AbstractSidebarTab) {
  static DEFAULT_OPTIONS = {
    actions: {
      createEntry() {
        this.documentClass.createDialog();
      },
    },
  };

  get collection() {
    return game[this.tabName];
  }
  get documentClass() {
    return CONFIG[this.collection.documentName].documentClass;
  }
  get title() {
    return CONFIG.ui.sidebar.TABS[this.tabName].tooltip;
  }

  _markup() {
    const { label } = this.constructor;
    const folders = game.folders.filter(({ type }) => type === this.collection.documentName);
    const createButton = html`<button type="button" class="create-entry" data-action="createEntry">
      <i class="fa-solid fa-plus" aria-hidden="true"></i>Create ${label}
    </button>`;
    return html`<div class="directory-header">
        <div class="header-actions action-buttons flexrow">${label && game.user.isGM && createButton}</div>
      </div>
      <ol class="directory-list plain">
        ${drawTree(
          folders,
          this.collection.filter((doc) => doc.visible),
        )}
      </ol>
      <div class="directory-footer action-buttons"></div>`;
  }

  /** Dropping a compendium entry imports it. */
  async _onFirstRender() {
    await super._onFirstRender();
    this._attachEntryMenu();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", async (event) => {
      const { type, uuid } = getDragEventData(event);
      const doc = game.user.isGM && type === this.collection.documentName ? await fromUuid(uuid) : null;
      if (doc?.pack) await this.collection.importFromCompendium(doc.compendium, doc.id);
    });
  }
}

export class SceneDirectory extends DocumentDirectory {
  static tabName = "scenes";
}
export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
}
export class RollTableDirectory extends DocumentDirectory {
  static tabName = "tables";
}
export class ItemDirectory extends DocumentDirectory {
  static tabName = "items";
  static label = "Item";
}
export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
  static label = "Journal Entry";
}

export class Compendium extends DirectoryMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory"],
    position: { left: 120, top: 70, width: 350, height: 600 },
  };

  get collection() {
    return game.packs.get(this.options.packId);
  }

  async _onFirstRender() {
    await super._onFirstRender();
    this._attachEntryMenu();
  }

  _markup() {
    const { folders, index } = this.collection;
    return html`<ol class="directory-list plain">
      ${drawTree(folders.contents, index.contents)}
    </ol>`;
  }
}

export class CompendiumDirectory extends DirectoryMixin(AbstractSidebarTab) {
  static tabName = "compendium";
  static DEFAULT_OPTIONS = {
    window: { title: "Compendium Packs" },
    actions: {
      activateEntry(event, target) {
        const { collection: packId, title } = game.packs.get(target.closest("[data-pack]").dataset.pack);
        const id = `compendium-${packId.replace(".", "_")}`;
        (instances.get(id) ?? new Compendium({ id, packId, window: { title } })).render({ force: true });
      },
    },
  };

  _markup() {
    const unfiled = new Set(game.packs.filter((pack) => pack.visible));
    const drawPack = (pack) =>
      html`<li class="directory-item compendium" data-pack="${pack.collection}">
        <i class="fa-solid fa-lock" aria-hidden="true"></i>
        <a class="entry-name" role="button" tabindex="0" data-action="activateEntry">${pack.title}</a>
      </li>`;
    const drawPackFolder = ({ name, packs = [], folders = [] }) => {
      const own = [...unfiled].filter((pack) => packs.includes(pack.metadata.name) && unfiled.delete(pack));
      const rows = [...folders.flatMap(drawPackFolder), ...own.map(drawPack)];
      return rows.length ? [drawFolder(name, rows)] : [];
    };
    const filed = setup.manifest.packFolders.flatMap(drawPackFolder);
    return html`<ol class="directory-list plain">
      ${filed}${[...unfiled].map(drawPack)}
    </ol>`;
  }
}
