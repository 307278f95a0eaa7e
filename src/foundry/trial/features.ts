// Features never import each other. Each describes itself here, and the shared code does the rest.
import type { Refusal } from "../../core/trial/refusals.js";
import type { RollResult } from "../../core/trial/roll.js";
import type { Opened, StoredTrial } from "../../core/trial/storage.js";
import type { Engine, Trial } from "../../core/trial/trial.js";
import type { SidebarGroup } from "../sidebar/groups.js";
import { findDocument, readTrial, type TrialDocument } from "./document.js";
import type { RollRequest } from "./rolling.js";

/** A template and the plain data that it draws. */
export interface Panel {
  template: string;
  context: object;
}

export interface SidebarPanel extends Panel {
  group: SidebarGroup;
}

export interface PromptPanel extends Panel {
  /** What is being asked. A closed prompt opens again only for a new key. */
  keys: string[];
}

/** A chat card is stored with its message, so it is drawn from the players' view unless it is `gmOnly`. */
export interface Card extends Panel {
  gmOnly: boolean;
  /** When this changes, the card is posted anew at the foot of the chat. */
  stage: string;
}

export interface SidebarTool {
  action: string;
  label: string;
  icon: string;
}

/** Something that a roll in chat could count as. */
export interface RollTarget {
  /** A turn in a challenge, the answer to an open request, or a roll in place of one that was counted. */
  kind: "check" | "request" | "reroll";
  actor: string;
  statistic: string;
  label: string;
  /** Whether a matching roll from the character's own sheet counts without the GM. */
  isDue: boolean;
  /** It is owed two dice. */
  keep?: "better" | "worse" | null;
  /** Players know nothing of it. */
  isHidden?: boolean;
  accept(roll: RollResult, commandId?: string): Promise<unknown>;
}

/** A roll that a trial is waiting for. `dc` is what the game system is told, if anything. */
export interface OpenRequest extends RollRequest {
  id: string;
  title?: string;
  trueDc: number;
  isSave?: boolean;
  /** Players know nothing of it. */
  isHidden: boolean;
  accept: RollTarget["accept"];
  excuse(): Promise<unknown>;
}

export interface Feature<
  Definition = unknown,
  State = unknown,
  Command extends { type: string } = { type: string },
> {
  engine: Engine<Definition, State, Command>;
  /** Every one of its documents in this world. */
  documents(): TrialDocument[];
  owns(document: object): document is TrialDocument;
  /** The GM's side checks what a command claims about the world. */
  confirm?(document: TrialDocument, command: Command): Refusal | undefined;
  card(document: TrialDocument, trial: Trial<Definition, State>, card: string): Card | null;
  /** The buttons that this user gets on a card. */
  cardControls(document: TrialDocument, trial: Trial<Definition, State>, card: string): Panel | null;
  sidebarTools: SidebarTool[];
  sidebarPanels(): SidebarPanel[];
  prompts(): PromptPanel[];
  requests(document: TrialDocument): OpenRequest[];
  /** Besides its requests. */
  rollTargets?(): RollTarget[];
}

export const features: Feature[] = [];

export interface Host {
  feature: Feature;
  document: TrialDocument;
}

export function findHost(uuid: string): Host | undefined {
  const document = findDocument(uuid);
  for (const feature of features) {
    if (document && feature.owns(document)) return { feature, document };
  }
  return undefined;
}

export function allHosts(): Host[] {
  return features.flatMap((feature) => feature.documents().map((document) => ({ feature, document })));
}

export function openHost({ feature, document }: Host): Opened<StoredTrial<unknown, unknown>> {
  return readTrial(feature.engine, document);
}
