// The game system's adapter. It only reads real characters; all the rest is done to a scratch actor.
import { mechanicFor } from "../../../core/mechanics/index.js";
import { HIT_POINTS, numberAt } from "../../../systems/actor-data.js";
import type { Statistic } from "../../../systems/adapter.js";
import { giveCondition, undoChanges } from "../../../systems/changes.js";
import { generic } from "../../../systems/generic/index.js";
import { isGenericSystem, partyLevel, partyMembers, system, worldDice } from "../../../systems/index.js";
import { addCoin, purseWorth, undoPayments } from "../../../systems/purses.js";
import { everydaySkills, hasSkills, statisticsOf } from "../../../systems/statistics.js";
import { statisticText } from "../../../systems/wording.js";
import { localize } from "../../../text.js";
import { conditionBefore, receiptFor, withReceipt } from "../../authority/receipts.js";
import { expectSame, expectSoon, fail, present, skip } from "../support/expect.js";
import { makeScratch, type Scratch } from "../support/scratch.js";
import type { SelfCheckStep } from "../support/step.js";

const BONUS = 2;
const DAMAGE = 3;
const [COIN_GIVEN, COIN_PAID] = [12, 5];
const FULL_HEALTH = { attributes: { hp: { value: 20, max: 20 } } };

/** A monster, where the system has them: it has hit points without a class, and joins no party. */
function creatureType(): string {
  const types: string[] = game.documentTypes.Actor.filter((type) => !type.includes("."));
  const named = types.filter((type) => type !== "base");
  return named.find((type) => type.toLowerCase() === "npc") ?? named[0] ?? "base";
}

async function makeActor(scratch: Scratch): Promise<string> {
  const type = creatureType();
  const data = { type, system: isGenericSystem() ? {} : FULL_HEALTH };
  scratch.made.actor = await makeScratch<Actor>(Actor.implementation, data);
  return type;
}

export function firstSkill(actor: Actor): Statistic {
  return present("skill", everydaySkills(actor)[0]);
}

function hasModifiers(actor: Actor): boolean {
  return everydaySkills(actor).some(({ modifier }) => modifier !== null);
}

function readActor(scratch: Scratch): string {
  const actor = scratch.get("actor");
  if (!hasSkills(actor)) fail("TRIALS.SelfCheck.Cause.noSkills", { type: actor.type });
  if (!hasModifiers(actor)) {
    if (isGenericSystem()) skip("TRIALS.SelfCheck.Skip.typedModifiers");
    fail("TRIALS.SelfCheck.Cause.noSkills", { type: actor.type });
  }
  const skill = firstSkill(actor);
  return `${skill.label} ${statisticText(skill)}`;
}

function readParty(): string {
  const party = partyMembers();
  if (party.length === 0) skip("TRIALS.SelfCheck.Skip.noParty");
  const unread = party.find((actor) => !hasModifiers(actor));
  if (unread && isGenericSystem()) skip("TRIALS.SelfCheck.Skip.typedModifiers");
  if (unread) fail("TRIALS.SelfCheck.Cause.noSkills", { type: unread.type });
  return localize("TRIALS.SelfCheck.Found.party", { count: party.length, level: partyLevel() });
}

async function roll(actor: Actor, statistic: Statistic): Promise<string> {
  const options = { dc: 10, bonus: BONUS, visibility: "blind", skipDialog: true } as const;
  const dice = worldDice() ?? skip("TRIALS.SelfCheck.Skip.unknownDice");
  // A blank actor may have no number, and nobody should be asked to type one.
  const modifier = statistic.modifier ?? mechanicFor(dice).middling;
  const rolled = await system().roll(actor, { ...statistic, modifier }, options);
  const { total, natural } = present("adapter.roll()", rolled);
  expectSame("Number.isInteger(total)", Number.isInteger(total), true);
  if (dice.mechanic === "d20" && natural !== undefined && statistic.modifier !== null)
    expectSame("total − natural", total - natural, modifier + (statistic.extra ?? 0) + BONUS);
  return localize("TRIALS.SelfCheck.Found.rolled", { what: statistic.label, total });
}

async function rollCheck(scratch: Scratch): Promise<string> {
  const actor = scratch.get("actor");
  const found = await roll(actor, firstSkill(actor));
  const card = scratch.withheld.findLast(({ isRoll }) => isRoll);
  scratch.made.rollCard = present("ChatMessage", card);
  return found;
}

function rollSave(scratch: Scratch): Promise<string> {
  const actor = scratch.get("actor");
  const save = statisticsOf(actor).find(({ kind }) => kind === "save");
  return save ? roll(actor, save) : skip("TRIALS.SelfCheck.Skip.notInSystem");
}

function readCard(scratch: Scratch): void {
  if (system().readChatRoll === generic.readChatRoll) skip("TRIALS.SelfCheck.Skip.notInSystem");
  const actor = scratch.get("actor");
  const read = present("adapter.readChatRoll()", system().readChatRoll(scratch.get("rollCard"), actor));
  expectSame("name", read.name, firstSkill(actor).name);
  expectSame("isRequested", read.isRequested, true);
}

async function dealDamage(scratch: Scratch): Promise<void> {
  const actor = scratch.get("actor");
  const hitPoints = (): number => numberAt(actor, HIT_POINTS) ?? 0;
  const before = hitPoints();
  if (isGenericSystem() || before <= DAMAGE) skip("TRIALS.SelfCheck.Skip.noHitPoints");
  const job = foundry.utils.randomID();
  const changes = await withReceipt(actor, { job }, () =>
    system().applyDamage(actor, [{ type: "fire", amount: DAMAGE }]),
  );
  if (!changes) skip("TRIALS.SelfCheck.Skip.notInSystem");
  expectSame(HIT_POINTS, hitPoints(), before - DAMAGE);
  // Without one, a tab that takes over would deal the damage again.
  present("receipt", receiptFor(actor, job));
  await undoChanges(actor, changes);
  expectSame(HIT_POINTS, hitPoints(), before);
}

async function knockProne(scratch: Scratch): Promise<void> {
  const actor = scratch.get("actor");
  const job = foundry.utils.randomID();
  const changes = await withReceipt(actor, { job, was: 0 }, () => giveCondition(actor, "prone"));
  if (!changes) skip("TRIALS.SelfCheck.Skip.notInSystem");
  const [key] = changes.flatMap((change) => ("condition" in change ? change.condition : []));
  const value = (): number => system().conditionValue(actor, present("changes[0].condition", key));
  await expectSoon("conditionValue", value, 1);
  // Without one, a tab that takes over could not tell that the condition is ours to undo.
  await expectSoon("receipt", () => conditionBefore(actor, job), 0);
  await undoChanges(actor, changes);
  await expectSoon("conditionValue", value, 0);
}

async function moveCoin(scratch: Scratch): Promise<void> {
  const actor = scratch.get("actor");
  const before = purseWorth(actor) ?? skip("TRIALS.SelfCheck.Skip.noPurse");
  await addCoin(actor, COIN_GIVEN);
  const paid = present("addCoin()", await addCoin(actor, -COIN_PAID));
  expectSame("purseWorth", purseWorth(actor), before + COIN_GIVEN - COIN_PAID);
  await undoPayments(actor, paid);
  expectSame("purseWorth", purseWorth(actor), before + COIN_GIVEN);
}

export const ADAPTER_STEPS: SelfCheckStep[] = [
  { name: "TRIALS.SelfCheck.Step.party", run: readParty },
  { name: "TRIALS.SelfCheck.Step.actor", run: makeActor },
  { name: "TRIALS.SelfCheck.Step.read", run: readActor },
  { name: "TRIALS.SelfCheck.Step.check", run: rollCheck },
  { name: "TRIALS.SelfCheck.Step.save", run: rollSave },
  { name: "TRIALS.SelfCheck.Step.readCard", run: readCard },
  { name: "TRIALS.SelfCheck.Step.damage", run: dealDamage },
  { name: "TRIALS.SelfCheck.Step.condition", run: knockProne },
  { name: "TRIALS.SelfCheck.Step.purse", run: moveCoin },
];
