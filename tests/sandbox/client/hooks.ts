import { fail, strict } from "./strict.js";

const DEPRECATED = { renderChatMessage: "renderChatMessageHTML" };
const events = {};
let lastId = 0;

function run(hook, entry, args) {
  if (entry.once) Hooks.off(hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    console.error(`Error thrown in a handler of the hook "${hook}":`, error);
  }
}

export const Hooks = strict("Hooks", {
  on(hook, fn, { once = false } = {}) {
    if (Object.hasOwn(DEPRECATED, hook))
      fail(`The hook ${hook} is deprecated in favour of ${DEPRECATED[hook]}.`);
    events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, handler) {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== handler && fn !== handler);
  },
  /** Stops at the first handler that returns exactly false. */
  call: (hook, ...args) => (events[hook] ?? []).every((entry) => run(hook, entry, args) !== false),
  callAll(hook, ...args) {
    for (const entry of events[hook] ?? []) run(hook, entry, args);
    return true;
  },
});
