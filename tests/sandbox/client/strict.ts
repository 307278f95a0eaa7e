/** Throws, and logs as well, so that a test sees the mistake even when the module catches it. */
export function fail(message) {
  const error = new Error(`Sandbox: ${message}`);
  console.error(error);
  throw error;
}

/** Names that promises, JSON and Handlebars look for on any object. */
const PROBES = ["then", "toJSON", "toHTML"];

/**
 * Makes reading a member that `object` lacks a failure. The trap sits at the end of the prototype chain, so
 * the object keeps its identity and private fields. `name` and `isAbsent` are given the object that was read.
 */
export function guard(object, name, isAbsent) {
  const trap = new Proxy(
    {},
    {
      get(target, key, receiver) {
        if (typeof key === "symbol" || key in target) return Reflect.get(target, key, receiver);
        if (PROBES.includes(key) || isAbsent(key, receiver)) return undefined;
        return fail(`${name(receiver)}.${key} is not part of the modelled API.`);
      },
    },
  );
  return Object.setPrototypeOf(object, trap);
}

/** A strict namespace. The members in `absent` are known not to exist, and read as undefined. */
export const strict = (name, object, absent = []) =>
  guard(
    object,
    () => name,
    (key) => absent.includes(key),
  );

/** Makes a tree of plain objects strict. */
export function strictTree(name, object, absent = {}) {
  for (const [key, value] of Object.entries(object)) {
    if (value && Object.getPrototypeOf(value) === Object.prototype)
      strictTree(`${name}.${key}`, value, absent);
  }
  return strict(name, object, absent[name]);
}
