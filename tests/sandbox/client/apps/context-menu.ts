// Right-click menus. v14 renamed an entry's keys, and gave its handler the event as a first argument.
import { isV14 } from "../globals.js";
import { html, raw, toElement } from "../html.js";
import { i18n } from "../i18n.js";
import { fail } from "../strict.js";

const V13_KEYS = ["name", "condition", "callback"];
const V14_KEYS = ["label", "visible", "onClick"];
const [LABEL, VISIBLE, HANDLER] = isV14 ? V14_KEYS : V13_KEYS;

/** An entry of the sandbox's own, in the running version's form. */
export const ownEntry = (label, visible, handler) => ({
  [LABEL]: label,
  [VISIBLE]: visible,
  [HANDLER]: (...args) => handler(args.at(-1)),
});

function check(entry) {
  const deprecated = isV14 && V13_KEYS.find((key) => key in entry);
  if (deprecated)
    fail(`A context menu entry's "${deprecated}" is deprecated in v14: use ${V14_KEYS.join(", ")}.`);
  if (!entry[LABEL] || !entry[HANDLER])
    fail(`A context menu entry needs ${LABEL} and ${HANDLER} in this version.`);
  if (!isV14 && entry.icon && !entry.icon.includes("<")) fail("A context menu entry's icon is HTML in v13.");
}

const close = () => document.getElementById("context-menu")?.remove();

function drawEntry(entry, target) {
  const { icon = "" } = entry;
  const button = toElement(
    html`<button type="button" role="menuitem" class="context-item">
      <span aria-hidden="true">${icon.includes("<") ? raw(icon) : html`<i class="${icon}"></i>`}</span>
      ${i18n.localize(entry[LABEL])}
    </button>`,
  );
  button.addEventListener("click", (event) => {
    close();
    entry[HANDLER](...(isV14 ? [event, target] : [target]));
  });
  return button;
}

export function attachContextMenu(container, selector, entries) {
  container.addEventListener("contextmenu", (event) => {
    const target = event.target.closest(selector);
    if (!target) return;
    event.preventDefault();
    close();
    entries.forEach(check);
    const shown = entries.filter(({ [VISIBLE]: test = true }) =>
      typeof test === "function" ? test(target) : test,
    );
    if (!shown.length) return;
    const menu = document.body.appendChild(toElement(html`<div id="context-menu" role="menu"></div>`));
    menu.append(...shown.map((entry) => drawEntry(entry, target)));
    menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
    menu.firstElementChild.focus();
  });
}

addEventListener("pointerdown", ({ target }) => target.closest?.("#context-menu") || close());
addEventListener("keydown", ({ key }) => key === "Escape" && close());
