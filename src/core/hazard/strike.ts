// One firing: each victim's reaction, their save or the attack on them, and what follows.
import { attackHits, hasAttacks, isNaturalCritical } from "../mechanics/d20.js";
import { bothKeeps } from "../mechanics/index.js";
import { ruleSetFor } from "../rulesets/index.js";
import { SAVES } from "../trial/names.js";
import {
  canAct,
  isAlive,
  type MaybeRefusal,
  nameOf,
  newId,
  saveRuleOf,
  validateActor,
} from "../trial/play.js";
import { refuse } from "../trial/refusals.js";
import { degreeOf, verdictOf } from "../mechanics/judge.js";
import { isPass, type RollResult } from "../trial/roll.js";
import { throwAttack } from "../trial/attack.js";
import { recordAct } from "./acts.js";
import { audienceOf, joined } from "./audience.js";
import type { CommandOf } from "./commands.js";
import { rollDamage, rollHits } from "./damage.js";
import { type ExactAction, exactActionIn } from "./exact-action.js";
import type { Reaction } from "./fields/action.js";
import { FAILURES, HARM_DEGREES, type HarmDegree } from "./fields/harms.js";
import { noteCaught } from "./mapless.js";
import { followerOf, hasVictims } from "./action-numbers.js";
import { castsSpell } from "./numbers.js";
import { actionStatusOf } from "./progress.js";
import { effectsOf, holdLocks } from "./reports.js";
import { effectsByDegree, followDegree } from "./results.js";
import type { HazardPlay } from "./site.js";
import { isUnsettled, type Strike, type Victim } from "./state-fields/strike.js";
import { canStrike, caughtWith, isSplash } from "./targets.js";
import { showItself } from "./witnesses.js";

const FINISHED_STRIKES_KEPT = 20;

type Verdict = Pick<Victim, "degree"> &
  Partial<Pick<Victim, "critical" | "roll" | "attacked" | "attackDice">>;

/** Which of two dice the victim's reaction keeps, as the victim sees it. */
export function keepFor(
  { reaction: pairing }: Strike,
  reaction: Reaction | null,
): "better" | "worse" | undefined {
  if (reaction === null) return undefined;
  if (reaction === pairing?.fortune) return "better";
  return reaction === pairing?.misfortune ? "worse" : undefined;
}

/** Where the game system knows no AC, an attack on it becomes a Reflex save. */
export function saveAgainst({ save, dc }: Strike): { statistic: string; dc: number } {
  return { statistic: save === "ac" ? "reflex" : save, dc };
}

function statisticOf({ site }: HazardPlay, { save, skill }: ExactAction): string {
  if (save === "check") return skill;
  return save === "ac" || save === "none" ? save : site.saveFor(save);
}

/** Gives the strike's id, which is its card's key. `sprungBy` is given for the first strike that it springs with. */
export function strikeAt(
  play: HazardPlay,
  action: ExactAction,
  actors: string[],
  { witnessed, sprungBy }: { witnessed: boolean; sprungBy?: string[] },
): string {
  const { definition, state, context } = play;
  const { index, name, text, dc, bonus, criticalBy, reaction } = action;
  const roll = { save: statisticOf(play, action), isCheck: action.save === "check" };
  const isOpening = sprungBy !== undefined;
  const strike: Strike = {
    ...{ id: newId(play), witnessed, action: index, name, text, dc, bonus, criticalBy, reaction, ...roll },
    ...effectsByDegree(play, action, roll),
    hasVictims: index === null || hasVictims(definition, index) || (isOpening && castsSpell(definition)),
    audience: witnessed ? audienceOf(play, [...actors, ...(sprungBy ?? [])], index) : undefined,
    ...(action.incapacitation && { easedAbove: definition.level }),
    victims: [],
    onUse: effectsOf(play, action.onUse, dc),
    isOpening,
    sprungBy: sprungBy ?? [],
    onSprung: isOpening ? effectsOf(play, definition.onSprung, dc) : [],
    chain: play.chain,
  };
  strike.victims = newVictims(play, strike, action, actors);
  const finished = state.strikes.filter(({ victims }) => !victims.some(isUnsettled));
  // The damage of one from this very command has yet to be dealt.
  const forgotten = finished
    .slice(0, -FINISHED_STRIKES_KEPT)
    .filter(({ id }) => !id.startsWith(context.commandId));
  state.strikes = [...state.strikes.filter((past) => !forgotten.includes(past)), strike];
  state.firings++;
  recordAct(play, action, { id: strike.id, targets: [...new Set(actors)], witnessed });
  noteCaught(
    play,
    strike.victims.map(({ actor }) => actor),
  );
  holdLocks(play, action.onUse, strike.id);

  for (const victim of strike.victims) if (victim.result === "waiting") resolveUnasked(play, strike, victim);
  followUp(play, strike);
  return strike.id;
}

/** Those who have failed face the action below, if it comes after a hit, once for each shot that hit them. */
function followUp(play: HazardPlay, strike: Strike): void {
  if (strike.action === null) return;
  const follower = followerOf(play.definition, strike.action);
  const action =
    follower && actionStatusOf(play, follower) === "live" && exactActionIn(play, strike.action + 1);
  const hit = strike.victims.filter(
    (one) => one.result === "failed" && !one.followUp && action && canStrike(play, action, one.actor),
  );
  if (!action || hit.length === 0) return;
  const firsts = hit.filter((one) => one === hit.find(({ actor }) => actor === one.actor));
  const struck = firsts.map(({ actor }) => actor);
  const actors = isSplash(action.blast) ? [...struck, ...caughtWith(play, action.blast, struck)] : struck;
  const witnessed = strike.witnessed && hasVictims(play.definition, strike.action + 1);
  if (witnessed) showItself(play, actors, action.index);
  const id = strikeAt(play, { ...action, shots: 1 }, actors, { witnessed });
  for (const [index, victim] of firsts.entries()) victim.followUp = { strike: id, victim: index };
  followUp(play, strike);
}

/** Who faces each shot, in turn. A single one is faced by all. */
function dealOut(shots: number, actors: string[]): string[] {
  if (shots === 1) return actors;
  return Array.from({ length: shots }, (_, shot) => actors[shot % actors.length] ?? []).flat();
}

function newVictims(play: HazardPlay, strike: Strike, action: ExactAction, actors: string[]): Victim[] {
  const living = [...new Set(actors)].filter((actor) => canStrike(play, action, actor));
  // One roll serves everyone in a blast, as at a table.
  const shared = action.shots === 1 && !action.hits ? rollDamage(play, action, 1) : null;
  const shots = Math.min(action.shots, living.length * action.mostShotsAtOne);
  return dealOut(shots, living).map((actor) => {
    const hits = rollHits(play, action, actor);
    return newVictim(play, strike, actor, { hits, damage: shared ?? rollDamage(play, action, hits ?? 1) });
  });
}

function newVictim(
  play: HazardPlay,
  { save, isCheck, reaction }: Strike,
  actor: string,
  blow: Pick<Victim, "hits" | "damage">,
): Victim {
  const { site } = play;
  const chooses = reaction !== null && save !== "none" && site.settings.reactions;
  const creature = site.creature(actor);
  // A monster goes by its token's name, which may be a disguise.
  const alias = creature?.inParty ? undefined : creature?.names.at(-1);
  return {
    actor,
    name: alias || nameOf(play, actor),
    isHidden: creature?.isHidden ?? false,
    result: chooses && canAct(play, actor) ? "choosing" : "waiting",
    reaction: null,
    degree: null,
    critical: false,
    roll: null,
    attacked: false,
    evasion: isCheck || save === "ac" || save === "none" ? "none" : saveRuleOf(play, actor, save).evasion,
    ...blow,
  };
}

function defenceOf(
  { site, context }: HazardPlay,
  actor: string,
  { save, isCheck }: Strike,
): number | null | undefined {
  if (isCheck || !hasAttacks(context.dice)) return null;
  if (save === "ac") return site.creature(actor)?.ac();
  const defence = SAVES.find((one) => one === save);
  return defence && context.character(actor)?.defences?.[defence];
}

/** Settles a victim who has no save to roll. */
function resolveUnasked(play: HazardPlay, strike: Strike, victim: Victim): void {
  if (strike.save === "none") return settle(play, strike, victim, { degree: "failure" });
  const defence = defenceOf(play, victim.actor, strike);
  if (typeof defence === "number") return settle(play, strike, victim, attack(play, strike, victim, defence));
  const isHelpless = strike.isCheck
    ? !canAct(play, victim.actor)
    : saveRuleOf(play, victim.actor, saveAgainst(strike).statistic).fails;
  if (isHelpless) settle(play, strike, victim, { degree: "failure" });
}

export function spareAwaited({ state }: HazardPlay): void {
  for (const victim of state.strikes.flatMap(({ victims }) => victims.filter(isUnsettled)))
    victim.result = "spared";
}

/** For victims who have died, fallen helpless or been deleted while they were awaited. */
export function recheckVictims(play: HazardPlay): void {
  for (const strike of play.state.strikes) {
    for (const victim of strike.victims.filter(isUnsettled)) {
      if (!isAlive(play, victim.actor)) victim.result = "spared";
      else if (!canAct(play, victim.actor)) victim.result = "waiting";
      if (victim.result === "waiting") resolveUnasked(play, strike, victim);
      if (victim.degree) followUp(play, strike);
    }
  }
}

function degreeFor(hasFailed: boolean, isCritical: boolean): HarmDegree {
  if (hasFailed) return isCritical ? "criticalFailure" : "failure";
  return isCritical ? "criticalSuccess" : "success";
}

function attack(play: HazardPlay, strike: Strike, { actor, reaction }: Victim, defence: number): Verdict {
  const { rules, character } = play.context;
  const rule = character(actor)?.attackRule?.();
  const keep = keepFor(strike, reaction);
  // Any advantage and any disadvantage cancel out.
  const edge = bothKeeps(
    keep === "worse" || rule?.advantage ? "better" : null,
    keep === "better" || rule?.disadvantage ? "worse" : null,
  );
  const { roll, dice } = throwAttack(play, strike.bonus + (rule?.bonus ?? 0), edge);
  const made = { roll, attacked: true, attackDice: dice };
  const { hasDegrees, critical: criticalRule } = ruleSetFor(rules);
  const degree = degreeOf(roll, defence, hasDegrees);
  if (hasDegrees) {
    const critical = degree === "criticalSuccess" || degree === "criticalFailure";
    return { degree: degreeFor(isPass(degree), critical), critical, ...made };
  }
  // In 4e a natural critical is one only if its total hits too.
  const critical = isNaturalCritical(roll) && (criticalRule !== "maximum" || isPass(degree));
  return { degree: degreeFor(attackHits(roll, defence), critical), critical, ...made };
}

/** A game without degrees has no critical success, and deals no more damage for a critical failure. */
function judge(
  play: HazardPlay,
  { dc, criticalBy, easedAbove }: Strike,
  actor: string,
  roll: RollResult,
): Verdict {
  const { hasDegrees } = ruleSetFor(play.context.rules);
  const { degree, margin } = verdictOf(roll, dc, hasDegrees);
  const isWide = criticalBy === null ? degree === "criticalFailure" : margin <= -criticalBy;
  const isCritical = isPass(degree) ? hasDegrees && degree === "criticalSuccess" : isWide;
  const rolled = degreeFor(!isPass(degree), isCritical);
  const isEased =
    hasDegrees && easedAbove !== undefined && (play.site.creature(actor)?.level() ?? 0) > easedAbove;
  const fared = (isEased && HARM_DEGREES[HARM_DEGREES.indexOf(rolled) + 1]) || rolled;
  return { degree: fared, critical: hasDegrees && fared.startsWith("critical"), roll };
}

/** With no degree, they are spared. What followed a failure goes with it. */
function settle(play: HazardPlay, strike: Strike, victim: Victim, verdict: Verdict): void {
  const before = victim.degree;
  const hasFailed = FAILURES.some((degree) => degree === verdict.degree);
  Object.assign(victim, verdict, { result: hasFailed ? "failed" : verdict.degree ? "passed" : "spared" });
  followDegree(play, strike, victim, before);
  if (hasFailed || !victim.followUp) return;

  const { strike: id, victim: index } = victim.followUp;
  delete victim.followUp;
  const later = play.state.strikes.find((one) => one.id === id);
  const again = later?.victims[index];
  if (later && again) settle(play, later, again, { degree: null, roll: null });
}

/** All that befell the victim is taken back, and the other faces the same strike. */
export function retarget(
  play: HazardPlay,
  { strike: id, victim: index, actor }: CommandOf<"retarget">,
): MaybeRefusal {
  const strike = play.state.strikes.find((one) => one.id === id);
  const victim = strike?.victims[index];
  if (!strike || !victim || victim.actor === actor) return refuse("alreadySettled");
  if (!isAlive(play, actor)) return refuse("characterGone");

  settle(play, strike, victim, { degree: null });
  if (!strike.sprungBy.includes(actor))
    strike.sprungBy = strike.sprungBy.map((one) => (one === victim.actor ? actor : one));

  // How often they are hit depends on who they are.
  const action = victim.hits === null ? undefined : exactActionIn(play, strike.action ?? -1);
  const hits = action ? rollHits(play, action, actor) : victim.hits;
  const other = newVictim(play, strike, actor, {
    hits,
    damage: action ? rollDamage(play, action, hits ?? 1) : victim.damage,
  });
  strike.victims[index] = other;
  if (strike.audience && showItself(play, [actor], strike.action))
    strike.audience = joined(strike.audience, audienceOf(play, [actor]));
  if (other.result === "waiting") resolveUnasked(play, strike, other);
  followUp(play, strike);
  return undefined;
}

export function answer(
  play: HazardPlay,
  command: CommandOf<"react" | "save" | "reroll" | "spare">,
): MaybeRefusal {
  const strike = play.state.strikes.find(({ id }) => id === command.strike);
  const victim = strike?.victims[command.victim];
  if (!strike || !victim) return refuse("noRollDue");
  // The GM can spare a victim who has been deleted.
  const refusal = command.type === "spare" ? undefined : validateActor(play, victim.actor);
  if (refusal) return refusal;
  const isDue = {
    react: victim.result === "choosing",
    save: victim.result === "waiting",
    reroll: victim.roll !== null && !victim.attacked,
    spare: isUnsettled(victim),
  };
  if (!isDue[command.type]) return refuse("noRollDue");

  if (command.type === "spare") victim.result = "spared";
  else if (command.type === "react") {
    Object.assign(victim, { reaction: command.reaction, result: "waiting" });
    resolveUnasked(play, strike, victim);
  } else settle(play, strike, victim, judge(play, strike, victim.actor, command.roll));
  followUp(play, strike);
  return undefined;
}
