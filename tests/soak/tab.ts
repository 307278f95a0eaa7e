// One browser tab: the module's real command path, on just as much of Foundry as that needs.
import { MODULE_ID } from "../../src/constants.js";
import { OUTCOME_KINDS } from "../../src/core/trial/outcomes.js";
import { textOf } from "../../src/foundry/trial/stored-text.js";
import { loadCode } from "./code.js";
import { PARTY, RULES } from "./games/common.js";
import { GAMES } from "./games/index.js";
import { difference, merged, USERS } from "./server.js";

const TASKS = ["boost", "guard", "heal", "refresh", "lend", "reclaim", "spendKey"];
const HIT_POINT_LOST = [{ path: "system.hp", by: -1 }];
const SYSTEM_ERROR = new Error("The game system refused.");

class Document {
  pack = null;

  constructor(fields) {
    Object.assign(this, fields);
  }
}
class Actor extends Document {}
class TokenDocument extends Document {}

/** Node 20 has no `groupBy`. */
class BrowserMap extends Map {
  static groupBy(items, keyOf) {
    const keys = [...new Set(items.map(keyOf))];
    return new Map(keys.map((key) => [key, items.filter((item) => keyOf(item) === key)]));
  }
}

/** A seat is a user's tab across reloads: it keeps its session storage, and what they have been told. */
export function seatFor(userId) {
  return { user: USERS.find(({ id }) => id === userId), storage: new Map(), notices: [] };
}

export class Tab {
  isOpen = true;
  /** What it had yet to get to the server when it closed is lost. */
  isCutOff = false;
  /** A browser holds back the timers of a tab in the background. */
  shortestTimer = 0;
  documents = new Map();
  #hooks = new Set();
  #registered = new Map();
  #refusals = [];
  /** The commands that it has judged at this instant. */
  #judged = [];

  /** `witness` is told of each effect and error, and says how long an effect takes and whether it fails. */
  constructor(server, seat, witness, die) {
    Object.assign(this, { server, seat, user: seat.user, witness, die });
    Object.assign(this, server.connect(this));
    this.users = USERS.map((user) => this.#user(user));
    for (const [uuid, stored] of server.documents)
      this.documents.set(uuid, this.#trialDocument(uuid, stored));
    for (const uuid of PARTY) this.documents.set(uuid, this.#actor(uuid));

    const globals = this.#globals();
    this.code = loadCode(globals);
    this.#register();
    globals.game.ready = true;
    this.#callHooks("ready");
    this.code.registerGmSide();
  }

  trial(uuid) {
    const document = this.documents.get(uuid);
    return this.code.readTrial(document.game.engine, document).value;
  }

  /** Resolves to "ok", or to the refusal that its user was shown. */
  async send(uuid, command, id) {
    return (await this.code.sendOrWarn(this.documents.get(uuid), command, id))
      ? "ok"
      : this.#refusals.shift();
  }

  /** A tab that is cut off cannot say that it is closing. */
  close({ isCutOff = false } = {}) {
    this.#callHooks("pagehide");
    Object.assign(this, { isOpen: false, isCutOff });
    this.up.carry(() => {
      this.server.disconnect(this);
      // The audit remembers every tab, which would otherwise keep hundreds of copies of the world.
      for (const uuid of this.server.documents.keys()) this.documents.delete(uuid);
    });
  }

  hearOfUser({ id }, active) {
    const user = Object.assign(
      this.users.find((one) => one.id === id),
      { active },
    );
    this.#callHooks("userConnected", user, active);
  }

  hearOfFlags({ id }, flags) {
    this.users.find((one) => one.id === id).flags = flags;
    this.#callHooks("updateUser");
  }

  hearOfUpdate({ uuid, changes, options, heardBy }, user) {
    heardBy?.add(this);
    const document = this.documents.get(uuid);
    for (const [field, value] of Object.entries(changes)) document[field] = merged(document[field], value);
    this.#callHooks(`update${document.documentName}`, document, changes, options, user.id);
  }

  hearMessage(message, user) {
    this.#callHooks(`module.${MODULE_ID}`, message, user.id);
  }

  #on(name, listener) {
    const hook = { name, listener };
    this.#hooks.add(hook);
    return hook;
  }

  #callHooks(name, ...args) {
    for (const hook of [...this.#hooks]) if (hook.name === name) hook.listener(...args);
  }

  #later(task, ms = 0) {
    this.server.clock.after(ms, () => this.isOpen && task());
  }

  #user(user) {
    const { server } = this;
    return {
      ...user,
      active: server.isActive(user),
      flags: server.flags.get(user.id),
      getFlag(scope, key) {
        return this.flags?.[scope]?.[key];
      },
      setFlag: (scope, key, value) =>
        new Promise((resolve) => server.updateUser(this, { [scope]: { [key]: value } }, resolve)),
    };
  }

  #trialDocument(uuid, { game, system, flags }) {
    const documentName = /hazard/i.test(game.kind) ? "RegionBehavior" : "JournalEntryPage";
    const type = `${MODULE_ID}.${game.kind}`;
    const document = new Document({ uuid, documentName, type, game, flags, system });
    document.update = (changes, options = {}) => {
      this.#callHooks(`preUpdate${documentName}`, document, changes, options);
      const write = {
        uuid,
        changes: difference(document, changes),
        options: JSON.parse(JSON.stringify(options)),
        over: textOf(document).state,
        state: textOf(merged(document, changes)).state,
        judged: this.#judged.filter((one) => one.uuid === uuid),
      };
      return new Promise((resolve) => this.server.update(this, write, () => resolve(document)));
    };
    return document;
  }

  #actor(uuid) {
    const actor = new Actor({
      uuid,
      name: uuid,
      hasPlayerOwner: true,
      system: { hp: 0 },
      effects: [],
      items: [],
      getFlag: () => undefined,
      testUserPermission: (user) => user.isGM || user.actor === uuid,
      update: () => this.#do(actor),
    });
    return Object.defineProperty(actor, "flags", { get: () => this.server.flags.get(uuid) });
  }

  /** An effect touches the world at once, and takes a while to say so. */
  #do(actor) {
    const isDeposed = this.code.currentTerm() !== this.server.term;
    const { ms, fails } = this.witness.onEffect(this.code.latestJobs.get(actor?.uuid), isDeposed);
    if (actor && !fails) {
      const update = { "system.hp": -1 };
      this.#callHooks("preUpdateActor", actor, update, {});
      this.server.flags.set(actor.uuid, merged(actor.flags, update.flags ?? {}));
    }
    return new Promise((resolve, reject) => {
      this.#later(() => (fails ? reject(SYSTEM_ERROR) : resolve(HIT_POINT_LOST)), ms);
    });
  }

  #register() {
    const { code } = this;
    code.registerAdapter("soak", {
      defaultRuleSet: RULES.ruleSet,
      mechanic: "d20",
      party: () => PARTY.map((uuid) => this.documents.get(uuid)),
      initiative: () => 0,
      health: () => "able",
      isIncapacitated: () => false,
      statistics: () => [],
      conditions: {},
      conditionValue: () => 0,
      applyDamage: (actor) => this.#do(actor),
    });
    const handler = {
      targeting: { accept: (target) => target },
      run: (_outcome, { actors }) => this.#do(actors[0]),
    };
    code.setOutcomeHandlers(Object.fromEntries(OUTCOME_KINDS.map((kind) => [kind, handler])));
    for (const task of TASKS) code.tasks.set(task, { run: (actor) => this.#do(actor) });
    code.features.push(...GAMES.map((game) => this.#feature(game)));
    code.registerSettings();
    // The module registers it with its window, which a soak has no use for.
    this.#registered.set("genericSystem", { default: {} });
    code.registerLoading(async () => {});
    code.registerSending();
  }

  #feature(game) {
    return {
      engine: game.engine,
      documents: () => [...this.documents.values()].filter((document) => document.game === game),
      owns: (document) => document.game === game,
      card: () => null,
      stageOf: () => "running",
      extendContext: (context, { uuid }, { ledger }) => {
        const known = { ...context, ...game.extraContext(uuid, this.server.clock.now) };
        const dice = [];
        const isRepeat = ledger.commandIds.includes(context.commandId);
        if (!isRepeat) this.#judged.push({ uuid, id: context.commandId, known, dice, ledger });
        queueMicrotask(() => (this.#judged = []));
        return { ...known, rollDie: (faces) => (dice[dice.length] = context.rollDie(faces)) };
      },
    };
  }

  #game() {
    const { server, users } = this;
    const activeGm = () => users.find(({ active, isGM }) => active && isGM) ?? null;
    const user = users.find(({ id }) => id === this.user.id);
    Object.defineProperty(user, "isActiveGM", { get: () => user === activeGm() });
    return {
      ready: false,
      user,
      system: { id: "soak" },
      release: { generation: 13 },
      modules: new Map(),
      // Its trials are in no journal, so none of them passes into the history.
      journal: { contents: [] },
      users: {
        contents: users,
        get: (id) => users.find((one) => one.id === id),
        get activeGM() {
          return activeGm();
        },
      },
      time: {
        get serverTime() {
          return server.clock.now;
        },
      },
      i18n: { localize: (key) => key, format: (key) => key, has: () => false },
      socket: {
        on: (name, listener) => this.#on(name, listener),
        emit: (_channel, message) => server.relay(this, message),
      },
      settings: {
        register: (_module, key, config) => this.#registered.set(key, config),
        get: (_module, key) => this.#registered.get(key).default,
      },
    };
  }

  #globals() {
    const { storage, notices } = this.seat;
    const on = (name, listener) => this.#on(name, listener);
    const show = (key) => {
      const [, refusal] = key.split("TRIALS.Refusal.");
      if (refusal) this.#refusals.push(refusal);
      else notices.push(key);
    };
    const complain = (error) => error === SYSTEM_ERROR || this.witness.onError(error);
    const getProperty = (source, path) => path.split(".").reduce((value, key) => value?.[key], source);
    const setProperty = (target, path, value) => {
      const nested = path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value);
      Object.assign(target, merged(target, nested));
    };
    const later = (task) => this.#later(task);
    const randomID = () =>
      Array.from({ length: 4 }, () => (36 ** 3 + this.die(36 ** 3)).toString(36)).join("");
    return {
      game: this.#game(),
      Map: BrowserMap,
      // The computer's clock keeps pace with the server's, but counts from long before the world's launch.
      Date: Object.assign(class extends Date {}, { now: () => Date.UTC(2026, 0) + this.server.clock.now }),
      Hooks: { on, once: on, off: (_name, hook) => this.#hooks.delete(hook) },
      foundry: {
        abstract: { Document },
        data: { fields: {} },
        utils: {
          randomID,
          flattenObject: (flat) => flat,
          getProperty,
          setProperty,
          escapeHTML: (text) => text,
        },
      },
      CONFIG: { Dice: { randomUniform: () => (this.die(2 ** 30) - 1) / 2 ** 30 } },
      ui: { notifications: { info: show, warn: show, error: show } },
      MessageChannel: class {
        port1 = { close: () => undefined };
        port2 = { postMessage: () => later(this.port1.onmessage) };
      },
      window: {
        addEventListener: on,
        setTimeout: (task, ms) => this.#later(task, Math.max(ms, this.shortestTimer)),
        sessionStorage: {
          getItem: (key) => storage.get(key) ?? null,
          setItem: (key, text) => storage.set(key, text),
          removeItem: (key) => storage.delete(key),
        },
      },
      console: { warn: complain, error: complain },
      fromUuidSync: (uuid) => this.documents.get(uuid) ?? null,
      fromUuid: async (uuid) => ({ uuid }),
      Actor,
      TokenDocument,
    };
  }
}
