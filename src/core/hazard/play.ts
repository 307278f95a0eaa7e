import { type Effect, effectsOf, showCard } from "../trial/effects.js";
import type { Outcome } from "../trial/outcomes.js";
import type { Refusal } from "../trial/refusals.js";
import { actingCharacter } from "../trial/trial.js";
import type { HazardDefinition } from "./definition.js";
import type { HazardContext, Site } from "./site.js";
import type { Hazard, HazardState, Note } from "./state.js";

// A hazard that resets itself may go on all campaign long. Older reports live on in chat.
const REPORTS_KEPT = 20;

/** Nothing, when a rule has been applied. */
export type Ruling = Refusal | undefined;

/** One command's work on a hazard. The rules change its copy of the state, which a refusal throws away. */
export class Play implements Hazard {
  readonly definition: HazardDefinition;
  readonly state: HazardState;
  readonly context: HazardContext;
  readonly site: Site;
  readonly effects: Effect[] = [];
  /** The trials whose outcomes led to this command. */
  chain: string[] = [];
  #ids = 0;

  constructor({ definition, state }: Hazard, context: HazardContext) {
    this.definition = definition;
    this.state = JSON.parse(JSON.stringify(state)) as HazardState;
    this.context = context;
    this.site = context.site;
  }

  newId(): string {
    const earlier = this.#ids++;
    return earlier === 0 ? this.context.commandId : `${this.context.commandId}.${earlier}`;
  }

  nameOf(actor: string): string {
    return this.context.character(actor)?.name ?? "";
  }

  isInParty(actor: string): boolean {
    return this.context.character(actor)?.inParty ?? false;
  }

  /** Refuses a sender who may not speak for this character. */
  vet(actor: string): Ruling {
    const acting = actingCharacter(actor, this.context);
    return acting.ok ? undefined : acting;
  }

  /** Adds a line to this command's card, and gives that card's key. Players hear only of what they have met. */
  note(kind: Note["kind"], about: { actor?: string } & Partial<Omit<Note, "kind">> = {}): string {
    const { actor, name = actor ? this.nameOf(actor) : "", amount = null, harm = null } = about;
    const witnessed = actor ? this.isInParty(actor) : this.state.understood;
    const id = `${this.context.commandId}.${witnessed ? "told" : "untold"}`;
    const note = { kind, name, amount, harm };
    const report = this.state.reports.find((earlier) => earlier.id === id);
    if (report) report.notes.push(note);
    else {
      this.state.reports = [...this.state.reports.slice(1 - REPORTS_KEPT), { id, witnessed, notes: [note] }];
      this.effects.push(showCard(id));
    }
    return id;
  }

  run(outcomes: Outcome[], occasion: { card: string; actors: string[]; key?: string; lent?: boolean }): void {
    const setting = { level: this.definition.level, rules: this.context.rules, chain: this.chain };
    this.effects.push(...effectsOf(outcomes, { ...occasion, ...setting }, this.context));
  }

  /** Takes back whatever was run for this occasion. */
  retract(occasion: string, card: string): void {
    this.effects.push({ kind: "retract", card, occasion });
  }
}
