// How a feature's prepared and ready-made trials are listed in the browser.
import type { Point } from "../../core/geometry/points.js";
import type { Searchable } from "../../core/search.js";
import type { Choice } from "../../text.js";
import type { Panel } from "../ui/templates.js";
import type { Draft, TrialDocument } from "./document.js";

/** One that ships in a file has no document. */
export interface ListedTrial<Definition = unknown> {
  id: string;
  draft: Draft<Definition>;
  document?: TrialDocument;
}

/** Its label is a language key, and its glyph a class of Font Awesome. */
export interface ButtonFace {
  label: string;
  glyph: string;
}

export interface ListingButton extends ButtonFace {
  run(): unknown;
}

export interface Facet<Definition> {
  label: string;
  choices: Choice[];
  has(definition: Definition, value: string): boolean;
}

/** A choice of the GM's that changes what ready-made ones become. */
export interface ListingOption {
  label: string;
  choices: Choice[];
  value: string;
  choose(value: string): Promise<unknown>;
}

export interface Listing<Definition = unknown> {
  /** The language key of its trials' name, in the plural. */
  label: string;
  glyph: string;
  /** The name that files give to each type of document that it lists. */
  types: Record<string, string | undefined>;
  /** Those of this world that are not in play. */
  prepared(): TrialDocument[];
  /** What is not listed, and must be deleted with these. */
  dependantsOf?(documents: TrialDocument[]): TrialDocument[];
  /** Those that ship in a file. Each is the same object for as long as it is unchanged. */
  readyMade?(): Promise<(Draft<Definition> & { id: string; type: string })[]>;
  /** What one of those becomes when it is used. */
  asUsed?(draft: Draft<Definition>): Draft<Definition>;
  /** Given where one of those is only a recipe, from which a trial must first be made. */
  finished?(trial: ListedTrial<Definition>): Promise<Draft<Definition>>;
  /** What a drag of one of those carries, and its link in a text. */
  dragOf?(id: string): { data: { type: string; id: string }; link: string };
  option?(): ListingOption | undefined;
  facets?(): Facet<Definition>[];
  /** One line. It is given one as it was written, and not as it would be used. */
  describe(trial: ListedTrial<Definition>): string;
  /** Its own words. The browser adds its name and its descriptions. */
  wordsOf?(draft: Draft<Definition>): Partial<Searchable>;
  pictureOf?(definition: Definition): string | undefined;
  goalOf?(definition: Definition): string;
  preview?(definition: Definition): Panel | undefined;
  /** The language key of its Start button, where that does something else than the word says. */
  startLabel?: string;
  start(trial: ListedTrial<Definition>): Promise<unknown>;
  edit(document: TrialDocument): Promise<unknown>;
  canPlace(definition: Definition): boolean;
  place(trial: ListedTrial<Definition>, where: { scene: Scene; point: Point }): Promise<unknown>;
  /** What else can be done with one. */
  buttonsFor?(trial: ListedTrial<Definition>): ListingButton[];
  /** The ways to make a new one, the plainest first. */
  makers(): ListingButton[];
}
