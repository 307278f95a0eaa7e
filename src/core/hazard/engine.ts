import { type Effect, showCard } from "../trial/effects.js";
import { refuse } from "../trial/refusals.js";
import type { RollResult } from "../trial/roll.js";
import { actingCharacter, type Character, type Context, type Engine, type Step } from "../trial/trial.js";
import { type HazardCommand, hazardCommandSchema } from "./commands.js";
import { type HazardDefinition, hazardSchema } from "./definition.js";
import { type Hazard, type HazardState, hazardStateSchema, type Victim } from "./state.js";
import { afterSave, awaitsSaves, harmTo, rollStrike } from "./strike.js";

// A hazard that resets itself may strike all campaign long. Older strikes live on in chat.
const FINISHED_STRIKES_KEPT = 20;

export const hazardEngine: Engine<HazardDefinition, HazardState, HazardCommand> = {
  definitionSchema: hazardSchema,
  stateSchema: hazardStateSchema,
  commandSchema: hazardCommandSchema,
  playerCommands: ["spring", "save"],
  initialState: ({ kind }) => ({ status: "armed", revealed: kind === "hazard", strikes: [] }),
  copyState: (state) => ({ ...state, strikes: [] }),
  transition,
};

/** Whether this character would spring it by walking in now. */
export function threatens({ definition, state }: Hazard, character: Pick<Character, "inParty">): boolean {
  return state.status === "armed" && (definition.kind === "hazard" || character.inParty);
}

function transition(hazard: Hazard, command: HazardCommand, context: Context): Step<Hazard> {
  switch (command.type) {
    case "spring":
      return spring(hazard, command.actor, context);
    case "strike":
      return strikeAt(hazard, command.actors, context);
    case "save": {
      const acting = actingCharacter(command.actor, context);
      return acting.ok ? settleSave(hazard, command, command.roll) : acting;
    }
    case "spare":
      return settleSave(hazard, command, null);
    case "arm":
      return change(hazard, { status: "armed" });
    case "disable":
      return change(hazard, { status: "disabled" });
    case "reveal":
      return change(hazard, { revealed: command.revealed });
  }
}

function change(
  { definition, state }: Hazard,
  changes: Partial<HazardState>,
  effects: Effect[] = [],
): Step<Hazard> {
  return { ok: true, trial: { definition, state: { ...state, ...changes } }, effects };
}

function spring(hazard: Hazard, actor: string, context: Context): Step<Hazard> {
  const acting = actingCharacter(actor, context);
  if (!acting.ok) return acting;
  if (hazard.state.status !== "armed") return refuse("notArmed");
  if (!threatens(hazard, acting.character)) return refuse("exempt", acting.character.name);
  return strikeAt(hazard, [actor], context);
}

function strikeAt(hazard: Hazard, actors: string[], context: Context): Step<Hazard> {
  const { definition, state } = hazard;
  if (state.status !== "armed") return refuse("notArmed");
  const characters = new Map<string, Character>();
  for (const actor of actors) {
    const character = context.character(actor);
    if (character) characters.set(actor, character);
  }
  if (characters.size === 0) return refuse("characterGone");

  const strike = rollStrike(definition, characters, context);
  const forgotten = state.strikes.filter((past) => !awaitsSaves(past)).slice(0, -FINISHED_STRIKES_KEPT);
  const sprung: HazardState = {
    status: definition.reset === "automatic" ? "armed" : "spent",
    revealed: state.revealed || strike.witnessed,
    strikes: [...state.strikes.filter((past) => !forgotten.includes(past)), strike],
  };
  return change(hazard, sprung, [
    showCard(strike.id),
    ...strike.victims.flatMap((victim) => harmTo(strike, victim)),
  ]);
}

/** With no roll, the GM spares the victim. */
function settleSave(
  hazard: Hazard,
  target: { strike: string; actor: string },
  roll: RollResult | null,
): Step<Hazard> {
  const strike = hazard.state.strikes.find(({ id }) => id === target.strike);
  const waiting = strike?.victims.find(({ actor, result }) => actor === target.actor && result === "waiting");
  if (!strike || !waiting) return refuse("noRollDue");

  const victim: Victim = roll ? afterSave(strike, waiting, roll) : { ...waiting, result: "spared" };
  const settled = { ...strike, victims: strike.victims.with(strike.victims.indexOf(waiting), victim) };
  const strikes = hazard.state.strikes.with(hazard.state.strikes.indexOf(strike), settled);
  return change(hazard, { strikes }, [showCard(strike.id), ...harmTo(strike, victim)]);
}
