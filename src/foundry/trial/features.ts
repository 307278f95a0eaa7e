// Features never import each other. Each describes itself here, and the shared code does the rest.
import type { Point } from "../../core/geometry/points.js";
import type { Keep } from "../../core/mechanics/mechanic.js";
import type { Schema } from "../../core/schema.js";
import type { Refusal } from "../../core/trial/refusals.js";
import type { Context } from "../../core/trial/context.js";
import type { Target } from "../../core/trial/outcomes.js";
import type { RollResult } from "../../core/trial/roll.js";
import type { StoredTrial } from "../../core/trial/storage.js";
import type { Engine, Trial } from "../../core/trial/trial.js";
import type { RollOptions } from "../../systems/adapter.js";
import type { MapOrigin } from "../map/origin.js";
import type { Panel } from "../ui/templates.js";
import type { Portrait } from "./characters.js";
import {
  type BookSource,
  type Description,
  type Draft,
  findDocument,
  type TrialDocument,
} from "./document.js";
import type { Listing } from "./listing.js";
import type { SidebarGroup } from "./sidebar-groups.js";

export interface RollRequest extends RollOptions {
  actor: string;
  /** The name of a skill or a save. */
  statistic: string;
  /** What it is for, within its trial. Its roller may be shown this. */
  title?: string;
  /** Who is shown the roll. It is asked as the roll is made, and left out for everyone. */
  audience?(): Audience;
}

/** Who rolls what, and what the trial gives them for it. */
export type RollTerms = Pick<RollRequest, "actor" | "statistic" | "bonus"> & { keep?: Keep | null };

/** A trial in one line. */
export interface Brief {
  uuid: string;
  name: string;
  badge: string;
  /** A picture, or else a Font Awesome class. */
  icon?: string;
  glyph?: string;
  /** For the badge's colour. */
  status?: string;
  ending?: string;
  owesXp?: boolean;
}

export interface SidebarPanel extends Panel {
  group: SidebarGroup;
  /** Given for one that may be folded to a line when its group is crowded. */
  brief?: Brief;
  /** It is not folded now, but still crowds its group, so that the other rows stay as they were. */
  needsAttention?: boolean;
}

export interface PromptPanel extends Panel {
  /** What is being asked. What has been put aside comes back only with a new key. */
  keys: string[];
  /** Given for what the user may drop by putting it aside. */
  dismiss?(): void;
}

export interface PartyMember extends Portrait {
  status: "toAct" | "acted" | "waiting" | "out";
  /** How their turn went. */
  result?: "success" | "successAtCost" | "failure" | null;
}

/** What the whole table watches in the spotlight. Its template is the body of the band. */
export interface SpotlightScene extends Panel {
  /** Its trial's UUID, which its buttons act on. */
  id: string;
  name: string;
  /** The line under its name. */
  caption?: string;
  badge?: string;
  /** One of our icons, or any image. */
  picture: string;
  /** In degrees, for its colours. */
  hue: number;
  /** Rich text, which its template is given as `description`, less any secret blocks. */
  description?: string;
  party: PartyMember[];
  /** What the strip shows of it while the band is folded. */
  strip?: Panel;
  /** This user's buttons. They stay in view while they have no keys, unless the band is folded. */
  choices?: PromptPanel;
  /** Once it is over, it is shown only to those who watched it, until they dismiss it. */
  finale?: { kind: "victory" | "partial" | "defeat"; title: string; text: string };
  /** What else this user's dismissing of the finale does. */
  dismiss?(): Promise<unknown>;
}

/** Everyone, or the GM and the players of these actors. */
export type Audience = "everyone" | string[];

/** A chat card is stored with its message, so it holds only what all of its audience may know. */
export interface Card extends Panel {
  audience: Audience;
  /** When this changes, the card is posted anew at the foot of the chat. */
  stage: string;
}

/** Something that a roll in chat could count as. */
export interface RollTarget extends RollTerms {
  /**
   * A turn in a challenge, the answer to an open request, or a roll in place of one that was counted. Only a
   * GM's ruling counts as a step on a board, or as an attempt that has been put to her.
   */
  kind: "check" | "request" | "reroll" | "step" | "attempt";
  /** The same on every client, for a roll that has to wait. A reroll needs none. */
  id?: string;
  /** For the GM's eyes. */
  trueDc?: number;
  label: string;
  /** Its label for one who knows whose roll it is, and of what. */
  purpose?: string;
  /** Whether a matching roll from the character's own sheet counts without the GM. */
  isDue: boolean;
  /** The roll that a new one would replace. */
  counted?: RollResult;
  /** Players know nothing of it. */
  isHidden?: boolean;
  audience?: RollRequest["audience"];
  accept(roll: RollResult, commandId?: string): Promise<unknown>;
}

/** A roll that a trial is waiting for. `dc` is what the game system is told, if anything. */
export interface OpenRequest extends RollRequest {
  id: string;
  trueDc: number;
  isSave?: boolean;
  /** The id of the request that it may be rolled in place of. */
  insteadOf?: string;
  /** Players know nothing of it. */
  isHidden: boolean;
  accept: RollTarget["accept"];
  excuse(): Promise<unknown>;
}

/** What Foundry makes a trial's document from. */
export interface TrialData {
  name: string;
  img?: string;
  system: { description: Description; source?: BookSource; definition: string };
}

/** How a feature's definitions are read, kept and started, for links, files and the API. */
export interface Authoring<Definition> {
  /** Given where each `kind` of definition is a type of its own, as a trap is. */
  kinds?: readonly string[];
  /** Given where a file holds a definition otherwise than a document does. */
  file?: {
    schema: Schema<unknown>;
    write(definition: Definition): unknown;
    /** It throws an error whose message is for the user. */
    read(written: unknown): Promise<Definition>;
  };
  /** Every document of this world that holds one. */
  all(): TrialDocument[];
  /** Whether this very document holds one, even in a compendium. */
  holds(document: TrialDocument): boolean;
  /** Undefined for a document of another kind. It throws if the definition cannot be read. */
  read(document: object): Draft<Definition> | undefined;
  /** What holds one that is prepared. */
  documentName: "Item" | "JournalEntryPage";
  /** Of such a document. It throws if this world cannot hold one. */
  dataOf(draft: Draft<Definition>): TrialData & { type: string };
  /** Null if it was refused, and the user has been told why. `source` is what the draft was read from. */
  start(
    draft: Draft<Definition>,
    where?: { scene: Scene; point: Point },
    source?: { readonly uuid: string },
  ): Promise<TrialDocument | null>;
}

/** How a feature's trials keep doors and tokens locked. */
export interface Locking {
  /** What it locks while it holds. */
  targetsOf(document: TrialDocument): Target[];
  /** The field of its definition that lists them. */
  field: string;
  holds(document: TrialDocument): boolean;
  /** This player has tried something that these hold. False if they have nothing to offer. */
  answer(documents: TrialDocument[]): Promise<boolean>;
  /** Whether its doors answer a player who has nobody within reach. */
  answersFromAfar?: boolean;
  /** Whether it opens its doors whatever else holds them, as a lever does. */
  opensAlone?(document: TrialDocument): boolean;
  /** False for one that stands on a scene, since it is copied with that scene alone. */
  isCopiedWithScene(document: TrialDocument): boolean;
  /** Whether it is listed under its scene, and deleted with it. */
  belongsToScene?: boolean;
}

export interface TrialResult {
  /** A language key. */
  label: string;
  waitsOnGm?: boolean;
  /** Whether it names a door or a token to lock. */
  locks?: boolean;
  /** It is not worth a row of its own, as a thrown lever is not. */
  isMinor?: boolean;
}

export interface Feature<
  Definition = unknown,
  State = unknown,
  Command extends { type: string } = { type: string },
  Known extends Context = Context,
> {
  kind: string;
  engine: Engine<Definition, State, Command, Known>;
  /** Its engine must then take `revise`, which gives one that has started a new `definition`. */
  authoring?: Authoring<Definition>;
  listing?: Listing<Definition>;
  locking?: Locking;
  /** What the place where it stands forbids of a new definition. Once it has started, `revise` judges that. */
  validateEdit?(document: TrialDocument, before: Definition, after: Definition): Refusal | undefined;
  /** In a word, for one that has been started. */
  stageOf(trial: Trial<Definition, NonNullable<State>>): string;
  /** Given where one that is over goes to the history. Null until then. */
  resultOf?(trial: Trial<Definition, NonNullable<State>>, document: TrialDocument): TrialResult | null;
  /** Its row in the history. */
  finishedPanel?(document: TrialDocument): Panel | null;
  /** Whether clearing the history must spare it, though it is only a copy that was played. */
  outlastsHistory?(document: TrialDocument): boolean;
  /** Given where an outcome can start one, which an undo takes away only while this holds. */
  isUnplayed?(trial: Trial<Definition, State>): boolean;
  /** Given where play leaves something in its definition. */
  withoutPlay?(definition: Definition): Definition;
  /** Whether a change is only bookkeeping, of which macros are not told. */
  isUneventful?(before: State, after: State): boolean;
  /** What this user may know of it. Null for nothing at all. */
  viewOf(document: TrialDocument): unknown;
  /** Whether this user knows of it, and yet not how it stands. */
  hidesStage?(document: TrialDocument): boolean;
  /** Every one of its documents in this world. */
  documents(): TrialDocument[];
  /** Those that are not in the history. Whatever runs after every change looks only at these. */
  liveDocuments?(): TrialDocument[];
  owns(document: object): document is TrialDocument;
  /** Adds what its rules need to know of the world, besides what every feature's do. */
  extendContext?(context: Context, document: TrialDocument, trial: Trial<Definition, State>): Known;
  /**
   * What is out of the ordinary in the world around it, such as who is down. Whenever that changes,
   * its engine is sent `recheck`, which it refuses if there is nothing to do.
   */
  factsOf?(document: TrialDocument): string[];
  /** Where its outcomes come from, if it is on a map. */
  originOf?(document: TrialDocument): MapOrigin | null;
  /** Who reads what the outcomes on this card say in chat, if that may not be everyone. */
  audienceOf?(document: TrialDocument, card: string): Audience;
  /** Given where it stands on a scene as pieces, which are no documents. */
  pieces?: { placedOn(scene: Scene): TrialDocument[]; spotsOf(document: TrialDocument): Point[] };
  /** The doors or the tokens that set it off through a trigger that names none. */
  triggersNear?(document: TrialDocument, kind: "door" | "object"): { readonly uuid: string }[];
  card(document: TrialDocument, trial: StoredTrial<Definition, State>, card: string): Card | null;
  /** The buttons that this user gets on a card. */
  cardControls(document: TrialDocument, trial: StoredTrial<Definition, State>, card: string): Panel | null;
  sidebarPanels(): SidebarPanel[];
  prompts(): PromptPanel[];
  /** Made from the players' view, even for a GM. */
  scenes?(): SpotlightScene[];
  requests(document: TrialDocument): OpenRequest[];
  /** Makes the choices that must come before the rolls of those whom nobody plays, such as how to dodge. */
  chooseForAll?(document: TrialDocument): Promise<unknown>;
  /** What a document of its own adds to an encounter's budget, even from a compendium. */
  worthOf?(document: object, partyLevel: number): { name: string; xp: number } | undefined;
  /** Puts something of its own in each of some rooms, which are so many squares wide. */
  placeInRooms?(scene: Scene, centres: Point[], squares: number): Promise<void>;
  /** Shows the GM what it makes of a book's text. It gives the cause if it makes nothing of it. */
  readProse?(text: string): Promise<string | undefined>;
  /** Besides its requests. */
  rollTargets?(): RollTarget[];
  /** What a command's roll is of, where its own `actor` and `skill` do not say it all. */
  rolledIn?(document: TrialDocument, command: Command): RollTerms | undefined;
}

export const features: Feature[] = [];

export interface TrialHandle {
  feature: Feature;
  document: TrialDocument;
}

export function findTrial(uuid: string): TrialHandle | undefined {
  const document = findDocument(uuid);
  for (const feature of features) {
    if (document && feature.owns(document)) return { feature, document };
  }
  return undefined;
}

export function allTrials(): TrialHandle[] {
  return features.flatMap((feature) => feature.documents().map((document) => ({ feature, document })));
}

export interface Stages {
  stage: string;
  previousStage: string;
}

export function stageOf(feature: Feature, { definition, state }: Trial<unknown, unknown>): string {
  return state ? feature.stageOf({ definition, state }) : "prepared";
}

/** Its name in files, hooks and the API. */
export function typeOf({ kind, authoring }: Feature, definition: unknown): string {
  return authoring?.kinds ? (definition as { kind: string }).kind : kind;
}
