import { fail } from "../strict.js";

/** Foundry's Collection is a Map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(id, { strict = false } = {}) {
    if (strict && !this.has(id)) throw new Error(`The id "${id}" does not exist in the collection.`);
    return super.get(id);
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }
  find(test) {
    return this.contents.find(test);
  }
  filter(test) {
    return this.contents.filter(test);
  }
  some(test) {
    return this.contents.some(test);
  }
  map(transform) {
    return this.contents.map(transform);
  }
  reduce(step, initial) {
    return this.contents.reduce(step, initial);
  }
  forEach(visit) {
    this.contents.forEach((entry) => visit(entry));
  }
  toJSON() {
    return this.contents;
  }

  // Easy to mistake for an array's.
  get length() {
    return fail("A Collection has a size, not a length.");
  }
}
