// Outcomes that show a picture or a journal page. An exhibit is a copy in a chat message, so no ownership
// changes, nothing else in the journal can be reached from it, and an undo has something to take away.
import { MODULE_ID } from "../../constants.js";
import type { Change } from "../../core/trial/effects.js";
import { EXHIBIT_AUDIENCES, type OutcomeOf } from "../../core/trial/outcomes.js";
import { choicesOf, localize } from "../../text.js";
import type { Field, Fields } from "../forms/fields.js";
import { fileTitle, nearestWithin } from "../map/placeables.js";
import { isOnViewedLevel } from "../../compat.js";
import { whisperTo } from "../trial/chat.js";
import { renderPanel } from "../ui/templates.js";
import { created } from "./documents.js";
import { forEachTarget, type OutcomeHandler, type OutcomeHandlers } from "./registry.js";

type Shown = OutcomeOf<"page">["to"];

interface Exhibit {
  title: string;
  picture?: string | null;
  caption?: string;
  html?: string;
}

const EMBED = /@Embed\[[^\]]*\](?:\{[^}]*\})?/gi;
/** Foundry's links, in today's form and the older ones. */
const LINK =
  /@(?:UUID|Compendium|Actor|Cards|Item|JournalEntry|Macro|Playlist|RollTable|Scene)\[[^\]]*\](?:\{([^}]*)\})?/g;

/** Without its secrets, and without the way to any other document, whose very name may be a secret. */
function forPlayers(html: string): string {
  // A template's pictures are not fetched.
  const holder = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const secret of holder.content.querySelectorAll(".secret")) {
    if (secret.matches(".revealed")) secret.replaceWith(...secret.childNodes);
    else secret.remove();
  }
  return holder.innerHTML
    .replace(EMBED, "")
    .replace(LINK, (_link, label?: string) => label ?? localize("TRIALS.Exhibit.unnamed"));
}

function exhibitOf({ name, title, type, src, image, text }: JournalEntryPage): Exhibit {
  const heading = title.show ? name : "";
  if (type === "image") return { title: heading, picture: src, caption: image.caption };
  return { title: heading, html: forPlayers(text.content ?? "") };
}

async function post(exhibit: Exhibit, to: Shown, actors: Actor[]): Promise<Change[]> {
  const message = await ChatMessage.create({
    content: await renderPanel({ template: "outcomes/exhibit", context: exhibit }),
    speaker: { alias: localize("TRIALS.title") },
    whisper: whisperTo(to === "everyone" ? to : actors.map(({ uuid }) => uuid)),
    flags: { [MODULE_ID]: { isExhibit: true } },
  });
  return message ? [created(message)] : [];
}

function audienceField(fields: Fields): Field {
  const label = (to: Shown): string => localize(`TRIALS.Exhibit.To.${to}`);
  return fields.select("to", "TRIALS.Exhibit.shownTo", choicesOf(EXHIBIT_AUDIENCES, label));
}

/** A journal stands for its page only if it has just one. */
function pageIn(document: object | null | undefined): JournalEntryPage | undefined {
  const isJournal = document instanceof JournalEntry && document.pages.size === 1;
  const page = isJournal ? document.pages.contents[0] : document;
  return page instanceof JournalEntryPage && ["text", "image"].includes(page.type) ? page : undefined;
}

function notesOn(scene: Scene): { x: number; y: number; page: JournalEntryPage }[] {
  return scene.notes.contents.flatMap((note) => {
    const page = isOnViewedLevel(note) && pageIn(note.pageId ? note.page : note.entry);
    return page ? { x: note.x, y: note.y, page } : [];
  });
}

const page: OutcomeHandler<"page", JournalEntryPage> = {
  fields: (fields) => [audienceField(fields)],
  targeting: {
    among: ["JournalEntryPage"],
    isInPacks: true,
    accept: pageIn,
    at: (scene, point) => nearestWithin(notesOn(scene), point, scene.grid.size / 2)?.page,
    pins: (scene) =>
      notesOn(scene).map(({ page, ...point }) => ({
        target: page,
        point,
        label: page.name,
        icon: "fa-solid fa-bookmark",
      })),
  },
  run: ({ to }, { actors, targets }) =>
    forEachTarget([...new Set(targets)], (one) => post(exhibitOf(one), to, actors)),
};

const picture: OutcomeHandler<"picture"> = {
  fields: (fields) => [
    fields.image("path", "TRIALS.Exhibit.picture"),
    fields.text("title", "TRIALS.Exhibit.title", { placeholder: localize("TRIALS.Exhibit.title") }),
    audienceField(fields),
  ],
  detail: ({ path, title }) => title || fileTitle(path),
  run: async ({ path, title, to }, { actors }) => (path ? post({ title, picture: path }, to, actors) : null),
};

export const exhibitOutcomes: OutcomeHandlers<"picture" | "page"> = { picture, page };
