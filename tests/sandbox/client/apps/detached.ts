// v14 can move an application into a browser window of its own, which has its own document.
import { Hooks } from "../hooks.js";
import { strict } from "../strict.js";

const windows = new Map();

export const detached = strict("foundry.applications.detached", {
  windows,
  /** As dnd5e's chat log uses it: the main page and every detached window. */
  querySelectorAll: (selector) =>
    [window, ...[...windows.values()].map((entry) => entry.window)].flatMap(({ document }) => [
      ...document.querySelectorAll(selector),
    ]),
});

export function detach({ id, element }) {
  const opened = window.open("", id, "popup,width=400,height=700");
  for (const style of document.querySelectorAll("link[rel=stylesheet], style"))
    opened.document.head.append(style.cloneNode(true));
  windows.set(id, { window: opened });
  Hooks.callAll("openDetachedWindow", id, opened);
  opened.document.body.append(element);
  Object.assign(element.style, { left: 0, top: 0 });
}
