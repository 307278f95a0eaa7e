import { fromUuid } from "../documents/uuid.js";
import { html, parseHTML, toElement } from "../html.js";

async function drawLink([, uuid, hash, label]) {
  const doc = await fromUuid(uuid);
  const icon = html`<i class="fa-solid ${doc ? "fa-file-lines" : "fa-link-slash"}" aria-hidden="true"></i>`;
  const link = toElement(html`<a class="content-link${!doc && " broken"}" draggable="${String(!!doc)}"></a>`);
  const data = { link: "", uuid, hash, id: doc?.id, type: doc?.documentName, pack: doc?.pack };
  for (const [key, value] of Object.entries(data)) if (typeof value === "string") link.dataset[key] = value;
  link.append(toElement(icon), label ?? doc?.name ?? uuid);
  return link;
}

/** Only text is searched, never attributes. */
async function drawLinks(node) {
  for (const child of [...node.childNodes]) await drawLinks(child);
  if (node.nodeType !== Node.TEXT_NODE) return;
  for (const match of [
    ...node.data.matchAll(/@UUID\[([^#\]]+)(?:#([^\]]+))?\](?:\{([^}]+)\})?/g),
  ].reverse()) {
    node.splitText(match.index).deleteData(0, match[0].length);
    node.after(await drawLink(match));
  }
}

/** Removes unrevealed secrets unless asked to keep them, and turns @UUID[…] into links. */
export async function enrichHTML(content, { secrets = false } = {}) {
  const template = parseHTML(content ?? "");
  if (!secrets)
    for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  await drawLinks(template.content);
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
