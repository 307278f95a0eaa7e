import { fromUuid } from "../documents/uuid.js";
import { CONFIG } from "../globals.js";
import { html, parseHTML, toElement } from "../html.js";
import { fail } from "../strict.js";

const LINK = /@UUID\[([^#\]]+)(?:#([^\]]+))?\](?:\{([^}]+)\})?/g;

async function drawLink([, uuid, hash, label]) {
  const doc = await fromUuid(uuid);
  const icon = html`<i class="fa-solid ${doc ? "fa-file-lines" : "fa-link-slash"}" aria-hidden="true"></i>`;
  const link = toElement(html`<a class="content-link${!doc && " broken"}" draggable="${String(!!doc)}"></a>`);
  const data = { link: "", uuid, hash, id: doc?.id, type: doc?.documentName, pack: doc?.pack };
  for (const [key, value] of Object.entries(data)) if (typeof value === "string") link.dataset[key] = value;
  link.append(toElement(icon), label ?? doc?.name ?? uuid);
  return link;
}

/** Only text is searched, never attributes. A match is left as it is when `draw` gives nothing. */
async function replaceText(node, pattern, draw) {
  for (const child of [...node.childNodes]) await replaceText(child, pattern, draw);
  if (node.nodeType !== Node.TEXT_NODE) return;
  for (const match of [...node.data.matchAll(pattern)].reverse()) {
    const replacement = await draw(match);
    if (!replacement) continue;
    node.splitText(match.index).deleteData(0, match[0].length);
    node.after(replacement);
  }
}

/** Enriched text travels as a string, which loses listeners. This calls `onRender` whenever it joins a page. */
export class EnrichedContentElement extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

async function applyEnricher(root, { id, pattern, enricher, onRender, replaceParent }, options) {
  if (!pattern?.global) fail("An enricher's pattern needs the g flag.");
  if (onRender && !id) fail("An enricher with onRender needs an id.");
  if (replaceParent) fail("An enricher's replaceParent is not modelled.");
  await replaceText(root, pattern, async (match) => {
    const element = await enricher(match, options);
    if (!element || !onRender) return element;
    const wrapper = toElement(html`<enriched-content enricher="${id}"></enriched-content>`);
    wrapper.append(element);
    return wrapper;
  });
}

/** Removes unrevealed secrets unless asked to keep them, turns @UUID[…] into links, and runs the custom enrichers. */
export async function enrichHTML(content, options = {}) {
  const { secrets = false, custom = true } = options;
  const template = parseHTML(content ?? "");
  if (!secrets)
    for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  await replaceText(template.content, LINK, drawLink);
  if (custom)
    for (const config of CONFIG.TextEditor.enrichers) await applyEnricher(template.content, config, options);
  return template.innerHTML;
}

export function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}

export function activateContentLinks() {
  document.addEventListener("click", async ({ target }) => {
    const doc = await fromUuid(target.closest("a[data-link]")?.dataset.uuid);
    if (doc?.documentName === "JournalEntryPage") doc.parent.sheet.render({ force: true, pageId: doc.id });
    else if (doc?.documentName === "Macro") doc.execute();
    else doc?.sheet?.render({ force: true });
  });
  document.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const uuid = target.closest?.("a[data-link], .page-grip")?.dataset.uuid;
    if (uuid) dataTransfer.setData("text/plain", JSON.stringify({ type: uuid.split(".").at(-2), uuid }));
  });
}
