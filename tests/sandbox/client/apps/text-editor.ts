import { fromUuid, fromUuidSync } from "../documents/uuid.js";
import { html, parseHTML } from "../html.js";

function drawLink(match, uuid, label) {
  const target = fromUuidSync(uuid, { strict: false });
  // The text comes from serialized HTML, so the label is already escaped.
  const name = label ?? html`${target?.name ?? uuid}`;
  return `${html`<a class="content-link${!target && " broken"}" draggable="true" data-link data-uuid="${uuid}"></a>`}${name}</a>`;
}

/** Removes unrevealed secrets unless asked to keep them, and turns @UUID[…] into links. */
export async function enrichHTML(content, { secrets = false } = {}) {
  const template = parseHTML(content ?? "");
  if (!secrets)
    for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return template.innerHTML.replace(/@UUID\[([\w.-]+)\](?:\{([^}<"]+)\})?/g, drawLink);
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
    else doc?.sheet?.render({ force: true });
  });
  document.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const uuid = target.closest?.("a[data-link]")?.dataset.uuid;
    if (uuid) dataTransfer.setData("text/plain", JSON.stringify({ type: uuid.split(".").at(-2), uuid }));
  });
}
