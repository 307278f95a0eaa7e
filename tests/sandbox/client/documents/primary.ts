// The documents, and collections of them, that add little to the base class.
import { applyChanges } from "../../common/changes.js";
import { USER_ROLES } from "../../common/ownership.js";
import { canvas, CONFIG, game } from "../globals.js";
import { Collection } from "./collection.js";
import { Document, FiledDocument } from "./document.js";

export const activeUserIds = new Set();

export class User extends Document {
  static documentName = "User";

  get active() {
    return activeUserIds.has(this.id);
  }
  get isGM() {
    return this.role >= USER_ROLES.ASSISTANT;
  }
  get isSelf() {
    return this.id === game.userId;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  get character() {
    return game.actors.get(this._source.character) ?? null;
  }

  hasRole(role) {
    return this.role >= (USER_ROLES[role] ?? role);
  }
}

export class Actor extends FiledDocument {
  static documentName = "Actor";

  get isToken() {
    return !!this.parent;
  }
  get token() {
    return this.parent;
  }

  /** Placeables are not modelled, so this always gives documents. */
  getActiveTokens() {
    return canvas.scene?.tokens.filter((token) => token.actor === this) ?? [];
  }
  getRollData() {
    return this.system;
  }

  _applyUpdate(changes) {
    if (this.isToken) applyChanges(this.token._source.delta, changes);
    super._applyUpdate(changes);
    if (this.isToken) return;
    for (const scene of game.scenes)
      for (const token of scene.tokens) if (token.actorId === this.id) token._syncActor();
  }
}

export class Item extends FiledDocument {
  static documentName = "Item";

  get actor() {
    return this.parent;
  }
}

export class JournalEntry extends FiledDocument {
  static documentName = "JournalEntry";

  get visible() {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}

export class JournalEntryPage extends Document {
  static documentName = "JournalEntryPage";
}

export class Folder extends FiledDocument {
  static documentName = "Folder";

  get contents() {
    if (this.pack) return this.compendium.index.filter((entry) => entry.folder === this.id);
    return game.collections.get(this.type).filter((doc) => doc.folder === this);
  }
}

export class WorldCollection extends Collection {
  /** Data for a world copy of a compendium document. */
  fromCompendium(doc, { keepId = false } = {}) {
    const source = doc.toObject();
    const _stats = { ...source._stats, compendiumSource: doc.uuid };
    return {
      ...source,
      _id: keepId ? source._id : null,
      folder: null,
      sort: 0,
      ownership: { default: 0 },
      _stats,
    };
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return CONFIG[pack.documentName].documentClass.create({ ...data, ...changes }, options);
  }
}

export class Users extends WorldCollection {
  get players() {
    return this.filter((user) => !user.isGM);
  }

  /** The connected GM of the highest role. */
  get activeGM() {
    const gms = this.filter((user) => user.active && user.isGM);
    return gms.sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}

export class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }
  get viewed() {
    return canvas.scene ?? undefined;
  }
  get current() {
    return this.viewed ?? this.active;
  }
}
