// Foundry's server, and a bad network. Each tab's writes, and what it hears of everyone's, keep their order however
// late they come. The module's own messages may also be repeated, and overtake each other.
import { MODULE_ID } from "../../src/constants.js";
import { Clock } from "./clock.js";
import { PARTY } from "./games/common.js";

export const USERS = [
  { id: "gm", isGM: true },
  { id: "assistant", isGM: true },
  ...PARTY.map((actor) => ({ id: actor.replace("Actor.", ""), isGM: false, actor })),
];

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Foundry merges objects, key by key, and deletes a key that is written as "-=key". */
export function merged(old, changes) {
  if (!isObject(changes)) return changes;
  const result = isObject(old) ? { ...old } : {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) Reflect.deleteProperty(result, key.slice(2));
    else result[key] = merged(result[key], value);
  }
  return result;
}

/** And it sends only what differs from the client's own copy. */
export function difference(old, changes) {
  if (!isObject(old) || !isObject(changes)) return changes;
  const changed = Object.entries(changes).filter(([key, value]) => value !== old[key]);
  return Object.fromEntries(changed.map(([key, value]) => [key, difference(old[key], value)]));
}

/** One direction of a tab's connection. */
class Line {
  /** Nothing arrives before this. */
  busyUntil = 0;

  constructor(server) {
    this.server = server;
  }

  carry(task) {
    const { clock, weather } = this.server;
    this.busyUntil = Math.max(this.busyUntil, clock.now + weather.latency());
    clock.at(this.busyUntil, task);
  }

  stall(ms) {
    this.busyUntil = Math.max(this.busyUntil, this.server.clock.now + ms);
  }
}

export class Server {
  clock = new Clock();
  /** Each user's and each actor's. */
  flags = new Map();
  /** By UUID: a trial's game, its system data and its flags. */
  documents = new Map();
  tabs = new Set();
  /** Called with each write of a trial, as it is stored. */
  onStore = () => undefined;

  /** `weather.copies(message, tab)` gives a delay for each copy of a message that a tab is to get. */
  constructor(weather) {
    this.weather = weather;
  }

  add(uuid, game, definition) {
    this.documents.set(uuid, {
      game,
      system: { definition: JSON.stringify(definition), state: "" },
      flags: {},
    });
  }

  isActive(user) {
    return [...this.tabs].some((tab) => tab.user === user);
  }

  connect(tab) {
    const isNews = !this.isActive(tab.user);
    if (isNews) this.#tellAll((other) => other.hearOfUser(tab.user, true));
    this.tabs.add(tab);
    return { up: new Line(this), down: new Line(this) };
  }

  disconnect(tab) {
    this.tabs.delete(tab);
    if (!this.isActive(tab.user)) this.#tellAll((other) => other.hearOfUser(tab.user, false));
  }

  /** The highest that has been claimed. */
  get term() {
    return [...this.flags.values()]
      .flatMap((flags) => Object.keys(flags[MODULE_ID]?.terms ?? {}))
      .sort()
      .at(-1);
  }

  updateUser(from, changes, done) {
    this.#receive(from, () => {
      const flags = merged(this.flags.get(from.user.id), changes);
      this.flags.set(from.user.id, flags);
      this.#tellAll((tab) => {
        tab.hearOfFlags(from.user, flags);
        if (tab === from) done();
      });
    });
  }

  update(from, write, done) {
    this.#receive(from, () => {
      const stored = this.documents.get(write.uuid);
      Object.assign(stored, merged(stored, write.changes));
      write.isLate = write.options[MODULE_ID]?.term !== this.term;
      this.onStore(write);
      this.#tellAll((tab) => {
        tab.hearOfUpdate(write, from.user);
        if (tab === from) done();
      });
    });
  }

  relay(from, message) {
    const text = JSON.stringify(message);
    this.#receive(from, () => {
      for (const tab of this.tabs) {
        const deliver = () => tab.isOpen && tab.hearMessage(JSON.parse(text), from.user);
        for (const delay of tab === from ? [] : this.weather.copies(message, tab))
          this.clock.after(delay, () => tab.down.carry(deliver));
      }
    });
  }

  #receive(from, task) {
    from.up.carry(() => from.isCutOff || task());
  }

  #tellAll(tell) {
    for (const tab of this.tabs) tab.down.carry(() => tab.isOpen && tell(tab));
  }
}
