// The documents, and collections of them, that add little to the base class.
import { applyChanges } from "../../common/changes.js";
import { USER_ROLES } from "../../common/ownership.js";
import { deepClone } from "../../common/utils.js";
import { toPlainData } from "../data/operators.js";
import { canvas, CONFIG, game } from "../globals.js";
import { i18n } from "../i18n.js";
import { Collection } from "./collection.js";
import { Document, FiledDocument } from "./document.js";

export const activeUserIds = new Set();

export class User extends Document {
  static documentName = "User";
  /** The placeable tokens that this user has targeted. */
  targets = new Set();

  get active() {
    return activeUserIds.has(this.id);
  }
  get isGM() {
    return this.role >= USER_ROLES.ASSISTANT;
  }
  get isSelf() {
    return this.id === game.userId;
  }
  /** Another user is taken to be on the active scene. */
  get viewedScene() {
    return (this.isSelf ? game.scenes.current : this.active && game.scenes.active)?.id ?? null;
  }
  get isActiveGM() {
    return this === game.users.activeGM;
  }
  get character() {
    return game.actors.get(this._source.character) ?? null;
  }

  assignHotbarMacro(macro, slot) {
    return this.update({ hotbar: { [slot]: macro.id } });
  }

  hasRole(role) {
    return this.role >= (USER_ROLES[role] ?? role);
  }
}

export class Actor extends FiledDocument {
  static documentName = "Actor";
  /** By type, what a system's schema fills in: Create Actor gives only a name and a type. */
  static INITIAL = {};

  static _clean(source) {
    const initial = this.INITIAL[source.type];
    if (initial) source.system = applyChanges(deepClone(initial), source.system);
    return super._clean(source);
  }

  get isToken() {
    return !!this.parent;
  }
  get token() {
    return this.parent;
  }

  /** A base actor's tokens include the unlinked ones, unless `linked`. */
  getActiveTokens(linked = false, asDocuments = false) {
    const isOwn = (token) => token.actor === this || (!linked && token.baseActor === this);
    return canvas.scene?.tokens.filter(isOwn).map((token) => (asDocuments ? token : token.object)) ?? [];
  }
  /** An unsaved token, on no scene unless `options` has a parent: the prototype token, with `data` over it. */
  async getTokenDocument(data = {}, options = {}) {
    const usual = { name: this.name, texture: { src: this.img }, actorId: this.id };
    const prototype = applyChanges(usual, this.toObject().prototypeToken);
    return new CONFIG.Token.documentClass(applyChanges(prototype, toPlainData(data)), options);
  }
  getRollData() {
    return this.system;
  }

  get itemTypes() {
    const ofType = (type) => [type, this.items.filter((item) => item.type === type)];
    return Object.fromEntries(Item.TYPES.map(ofType));
  }

  prepareEmbeddedDocuments() {
    const active = this.effects.filter((effect) => !effect.disabled);
    this.statuses = new Set(active.flatMap((effect) => [...effect.statuses]));
  }

  /** Gives the new effect, true if there was one already, false if it was removed, or else undefined. */
  async toggleStatusEffect(id, { active, overlay = false } = {}) {
    const status = Object.values(CONFIG.statusEffects).find((one) => one.id === id);
    if (!status) throw new Error(`There is no status effect with the id "${id}".`);
    const existing = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map((effect) => effect.id),
        );
      return !!active;
    }
    if (active === false) return undefined;
    const flags = overlay ? { core: { overlay } } : {};
    const data = { name: i18n.localize(status.name), img: status.img, statuses: [id], flags };
    return ActiveEffect.create(data, { parent: this });
  }

  _applyUpdate(changes) {
    if (this.isToken) applyChanges(this.token._source.delta, changes);
    super._applyUpdate(changes);
    if (this.isToken) return;
    for (const scene of game.scenes)
      for (const token of scene.tokens) if (token.actorId === this.id) token._syncActor();
  }
}

/** Only its statuses are modelled: the fields for changes and durations differ between the versions. */
export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  prepareBaseData() {
    this.statuses = new Set(this.statuses);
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
