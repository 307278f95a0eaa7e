import * as v from "valibot";
import { applyCommand } from "../../core/trial/apply.js";
import type { Context } from "../../core/trial/context.js";
import { editCommandSchema } from "../../core/trial/edits.js";
import type { Save } from "../../core/trial/names.js";
import { type Refusal, refuse } from "../../core/trial/refusals.js";
import { canAct, system, worldDice } from "../../systems/index.js";
import { purseWorth } from "../../systems/purses.js";
import { statisticFor } from "../../systems/statistics.js";
import { worldRules } from "../settings.js";
import { isInParty } from "../trial/characters.js";
import { findActor } from "../trial/document.js";
import { findTrial } from "../trial/features.js";
import { openTrialOf } from "../trial/reading.js";
import { currentTerm } from "./acting-tab.js";
import { rememberRoll } from "./amend.js";
import { applyDeletion, deleteCommandSchema } from "./deleting.js";
import { applyEdits } from "./edits.js";
import { runEffects } from "./effects.js";
import { landingsFor, rollMessageOf } from "./landing.js";
import { broadcast, type CommandRequest, type Verdict } from "./socket.js";
import { changeTrial, isInherited, type TrialChange } from "./writer.js";

/** A refusal is not stored, so each verdict is kept here for as long as a copy of its request could be judged. */
const judged = new Map<string, { verdict: Promise<Verdict | null>; expires: number }>();

function isLive({ term, expires }: CommandRequest): boolean {
  return term === currentTerm() && game.time.serverTime <= expires;
}

export async function receiveRequest(request: CommandRequest, sender: User): Promise<void> {
  if (!isLive(request)) return;
  const verdict = await judgeOnce(request, sender);
  if (!verdict) return;
  broadcast({ kind: "reply", id: request.id, term: request.term, verdict });
  if (verdict.ok) await runEffects(request.trial);
}

function judgeOnce(request: CommandRequest, sender: User): Promise<Verdict | null> {
  for (const [key, { expires }] of judged) if (expires < game.time.serverTime) judged.delete(key);
  const key = [request.term, sender.id, request.trial, request.id].join(" ");
  const earlier = judged.get(key);
  const verdict = earlier?.verdict ?? judge(request, sender);
  judged.set(key, { verdict, expires: Math.max(request.expires, earlier?.expires ?? 0) });
  return verdict;
}

async function judge(request: CommandRequest, sender: User): Promise<Verdict | null> {
  const { id, trial: uuid } = request;
  const author = request.author === undefined ? sender : sender.isGM && game.users.get(request.author);
  if (!author) return refuse("gmOnly");
  if (v.is(deleteCommandSchema, request.command))
    return author.isGM ? applyDeletion(request.command.uuids) : refuse("gmOnly");
  const landings = landingsFor(request.command, sender);
  if (landings.length > 0) await Promise.all(landings);
  const applying =
    (command: unknown): TrialChange =>
    (before, { feature, document }) => {
      // It may have waited in the queue.
      if (!isLive(request)) return null;
      if (isInherited(document, id)) return { ok: true, trial: before };
      const plain = { ...contextFor(id, author), isRuledByGm: sender.isGM };
      const context = feature.extendContext?.(plain, document, before) ?? plain;
      const dice: number[] = [];
      const rollDie = (faces: number): number => (dice[dice.length] = context.rollDie(faces));
      const applied = applyCommand(feature.engine, before, command, { ...context, rollDie });
      if (applied.ok && applied.trial !== before)
        rememberRoll({ uuid, command, context, dice, before, after: applied.trial });
      return applied;
    };
  if (!v.is(editCommandSchema, request.command))
    return changeTrial(uuid, applying(request.command), rollMessageOf(request.command));
  if (!author.isGM) return refuse("gmOnly");
  return applyEdits(uuid, request.command.edits, (definition) => applying({ type: "revise", definition }));
}

/** What would become of a user's command with a GM's ruling in it, as things stand. It changes nothing. */
export function foresee(uuid: string, command: unknown, id: string, author: User): Refusal | undefined {
  const handle = findTrial(uuid);
  if (!handle) return refuse("trialGone");
  const [{ feature, document }, opened] = [handle, openTrialOf(handle)];
  if (!opened.ok) return refuse("unreadable");
  if (opened.value.ledger.commandIds.includes(id)) return refuse("noRollDue");
  const plain = { ...contextFor(id, author), isRuledByGm: true, rollDie: (): number => 1 };
  const context = feature.extendContext?.(plain, document, opened.value) ?? plain;
  const applied = applyCommand(feature.engine, opened.value, command, context);
  return applied.ok ? undefined : applied;
}

function defencesOf(actor: Actor): Record<Save, number | null> {
  const of = (save: Save): number | null => system().defence(actor, save);
  return { fortitude: of("fortitude"), reflex: of("reflex"), will: of("will") };
}

function contextFor(commandId: string, sender: User): Context {
  return {
    commandId,
    senderIsGm: sender.isGM,
    rules: worldRules(),
    dice: worldDice(),
    worldTime: game.time.worldTime,
    character(uuid) {
      const actor = findActor(uuid);
      if (!actor) return undefined;
      return {
        name: actor.name,
        ownedBySender: actor.testUserPermission(sender, "OWNER"),
        inParty: isInParty(actor),
        initiative: system().initiative(actor) ?? 0,
        isTrained: (skill) => statisticFor(skill, actor).trained,
        health: system().health(actor),
        canAct: canAct(actor),
        saveRule: (save) => system().saveRule(actor, statisticFor(save, actor)),
        purse: () => purseWorth(actor),
        attackRule: () => system().attackRule(actor),
        ...(system().hazardsAttack && { defences: defencesOf(actor) }),
      };
    },
    // Foundry's own generator, mapped to a face as its dice map it.
    rollDie: (faces) => Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces),
  };
}
