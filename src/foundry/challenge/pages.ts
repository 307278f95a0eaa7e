// Making, saving and starting challenge pages.
import { type ChallengeDefinition, defaultChallenge } from "../../core/challenge/definition.js";
import { refuse } from "../../core/trial/refusals.js";
import { partyLevel, system } from "../../systems/index.js";
import { sendOrWarn } from "../authority/send.js";
import { showSidebar } from "../sidebar/tab.js";
import { localize, notifyRefusal } from "../../text.js";
import type { Description, Source, TrialDocument } from "../trial/document.js";
import { addPage } from "../trial/journals.js";
import { CHALLENGE_TYPE } from "./model.js";

/** A challenge as the GM writes it, before or apart from any page. */
export interface Draft {
  name: string;
  description: Description;
  source?: Source;
  definition: ChallengeDefinition;
}

export function newDraft(): Draft {
  return {
    name: localize("TRIALS.Challenge.defaultName"),
    description: { value: "", gm: "" },
    definition: defaultChallenge(partyLevel()),
  };
}

export function draftOf({ name, system }: TrialDocument, definition: ChallengeDefinition): Draft {
  return { name, description: { ...system.description }, source: { ...system.source }, definition };
}

export function partyUuids(): string[] {
  return system()
    .party()
    .map((actor) => actor.uuid);
}

function pageData({ name, definition, ...system }: Draft): { name: string; system: object } {
  return { name, system: { ...system, definition: JSON.stringify(definition) } };
}

function withParty(definition: ChallengeDefinition): ChallengeDefinition {
  return { ...definition, participants: definition.participants ?? partyUuids() };
}

export async function prepareChallenge(draft: Draft): Promise<void> {
  await addPage("prepared", { ...pageData(draft), type: CHALLENGE_TYPE });
  showSidebar();
}

/** Runs a copy, so that a prepared challenge can be used again. */
export async function startChallenge(draft: Draft): Promise<boolean> {
  const definition = withParty(draft.definition);
  if (!definition.participants?.length) {
    notifyRefusal(refuse("noParticipants"));
    return false;
  }
  const page = await addPage("inPlay", { ...pageData({ ...draft, definition }), type: CHALLENGE_TYPE });
  const started = await sendOrWarn(page, { type: "start" });
  if (started) showSidebar();
  else await page.delete();
  return started;
}

export async function savePrepared(page: TrialDocument, draft: Draft): Promise<void> {
  await page.update(pageData(draft));
}

/** New rules can end or reopen a challenge, so they go through the engine like any other command. */
export async function saveStarted(
  page: TrialDocument,
  { name, description, definition }: Draft,
): Promise<boolean> {
  await page.update({ name, system: { description } });
  return sendOrWarn(page, { type: "revise", definition: withParty(definition) });
}
