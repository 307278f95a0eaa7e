// After https://foundryvtt.com/api/v14/classes/foundry.documents.Combat.html. Regions get no turn events.
import { game, isV14 } from "../globals.js";
import { Hooks } from "../hooks.js";
import { Document } from "./document.js";
import { WorldCollection } from "./primary.js";

const rank = ({ initiative }) => initiative ?? -Infinity;

export class Combat extends Document {
  static documentName = "Combat";

  current = this._getCurrentState();
  previous = { round: null, turn: null, combatantId: null, tokenId: null };

  static _clean(source) {
    return super._clean(Object.assign(source, { scene: source.scene?._id ?? source.scene }));
  }

  get scene() {
    return game.scenes.get(this._source.scene) ?? null;
  }
  get started() {
    return this.round > 0;
  }
  get combatant() {
    return this.turns[this.turn];
  }
  get visible() {
    return true;
  }

  prepareDerivedData() {
    this.turns = this.combatants.contents.sort((a, b) => rank(b) - rank(a) || (a.id > b.id ? 1 : -1));
  }

  _getCurrentState() {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  async startCombat() {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return this.#advance("combatTurn", { round: this.round, turn });
  }

  async nextRound() {
    return this.#advance("combatRound", { round: this.round + 1, turn: this.turns.length ? 0 : null });
  }

  async previousTurn() {
    if (!this.started) return this;
    if (!this.turn) return this.previousRound();
    return this.#advance("combatTurn", { round: this.round, turn: this.turn - 1 }, -1);
  }

  /** To the last turn of the round before. From the first round, the combat is no longer started. */
  async previousRound() {
    if (!this.started) return this;
    const round = this.round - 1;
    const turn = round && this.turns.length ? this.turns.length - 1 : null;
    return this.#advance("combatRound", { round, turn }, -1);
  }

  async #advance(hook, changes, direction = 1) {
    const options = { direction, ...(isV14 ? { worldTime: { delta: 0 } } : { advanceTime: 0 }) };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  /** When the order changes, the turn stays with the combatant who had it. */
  _keepTurn() {
    if (!this.started) return;
    const kept = this.turns.findIndex(({ id }) => id === this.current.combatantId);
    const turn = kept < 0 ? Math.min(this.turn ?? 0, this.turns.length - 1) : kept;
    if (turn >= 0 && turn !== this.turn) {
      this.updateSource({ turn });
      if (game.user.isActiveGM) this.update({ turn }, { diff: false });
    }
    if (kept < 0) this._onUpdateOperation();
    else this.current = this._getCurrentState();
  }

  _onUpdateOperation() {
    const state = this._getCurrentState();
    if (Object.keys(state).every((key) => state[key] === this.current[key])) return;
    [this.previous, this.current] = [this.current, state];
    if (this.started) Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }
}

export class Combatant extends Document {
  static documentName = "Combatant";

  get combat() {
    return this.parent;
  }
  get token() {
    return (game.scenes.get(this.sceneId) ?? this.parent?.scene)?.tokens.get(this.tokenId) ?? null;
  }
  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }
  get visible() {
    return this.isOwner || !this.hidden;
  }

  prepareDerivedData() {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Combatant";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? null;
  }

  _onCreate(...args) {
    super._onCreate(...args);
    this.parent._keepTurn();
  }
  _onUpdate(...args) {
    super._onUpdate(...args);
    this.parent._keepTurn();
  }
  _onDelete(...args) {
    super._onDelete(...args);
    this.parent._keepTurn();
  }
}

export class CombatEncounters extends WorldCollection {
  /** Those of the current scene, and those linked to none. */
  get combats() {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }
  /** Foundry lets only one be active. Here the newest wins. */
  get active() {
    return this.combats.findLast((combat) => combat.active);
  }
  get viewed() {
    return this.active ?? this.combats[0] ?? null;
  }
}
