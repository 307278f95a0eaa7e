// The current entry, at length.
import { paragraphsOf } from "../../core/html.js";
import { wordsIn } from "../../core/search.js";
import { namesOf, targetsIn } from "../outcomes/links.js";
import { enrich } from "../trial/document.js";
import type { ButtonFace } from "../trial/listing.js";
import { renderPanel } from "../ui/templates.js";
import { allButtons, type Host } from "./buttons.js";
import { asUsed, type Entry, pictureOf, READY_MADE, summaryOf, typeName } from "./entry.js";

const LONGEST_TEXT = 2000;

interface Preview extends Record<"id" | "name" | "kind" | "glyph" | "about" | "summary", string> {
  picture?: string;
  goal?: string;
  links?: string;
  buttons: ButtonFace[];
  /** These three are HTML. */
  description: string;
  notes: string;
  details?: string;
}

/** Her notes may run to pages, and whoever can edit an Item can write them, so only their first words are shown. */
async function shownText(html: string, { home }: Entry): Promise<string> {
  if (home.id === READY_MADE) return enrich(html);
  const text = wordsIn(html);
  return paragraphsOf(
    text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT).replace(/\s\S*$/, "")}…` : text,
  );
}

/** The context of templates/browser/preview.hbs. */
export async function previewContext(entry: Entry | undefined, host: Host): Promise<Partial<Preview>> {
  if (!entry) return {};
  const { id, name, feature, home, folder } = entry;
  const draft = asUsed(entry)?.draft;
  const details = draft && feature.listing.preview?.(draft.definition);
  return {
    ...{ id, name, kind: feature.kind, glyph: feature.listing.glyph, picture: pictureOf(entry) },
    about: [typeName(entry), home.name, folder].filter(Boolean).join(" · "),
    summary: summaryOf(entry),
    buttons: allButtons(entry, host).map(({ label, glyph }) => ({ label, glyph })),
    description: await shownText(draft?.description.value ?? "", entry),
    goal: draft && feature.listing.goalOf?.(draft.definition),
    links: draft && namesOf(targetsIn(draft.definition)),
    notes: await shownText(draft?.description.gm ?? "", entry),
    details: details && (await renderPanel(details)),
  };
}
