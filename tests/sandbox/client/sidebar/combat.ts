import { MarkupMixin } from "../apps/application.js";
import { game } from "../globals.js";
import { html } from "../html.js";
import { AbstractSidebarTab } from "./sidebar.js";

const drawButton = (action, label) => html`<button type="button" data-action="${action}">${label}</button>`;

export class CombatTracker extends MarkupMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static DEFAULT_OPTIONS = {
    window: { title: "Combat Encounters" },
    actions: {
      startCombat: () => game.combat.startCombat(),
      nextTurn: () => game.combat.nextTurn(),
      endCombat: () => game.combat.delete(),
    },
  };

  _markup() {
    const { combat } = game;
    if (!combat) return html`<p>No Encounter</p>`;
    const drawTurn = (one) =>
      html`<li
        class="combatant"
        data-combatant-id="${one.id}"
        aria-current="${String(one === combat.combatant)}"
      >
        ${one === combat.combatant && html`<i class="fa-solid fa-caret-right" aria-hidden="true"></i>`}
        <span class="name">${one.name}</span> <span class="token-initiative">${one.initiative}</span>
      </li>`;
    const advance = combat.started
      ? drawButton("nextTurn", "Next Turn")
      : drawButton("startCombat", "Begin Combat");
    return html`<p class="encounter-title">${combat.started ? `Round ${combat.round}` : "Not Started"}</p>
      <ol class="combat-tracker plain">
        ${combat.turns.filter((one) => one.visible).map(drawTurn)}
      </ol>
      ${game.user.isGM && html`<div class="action-buttons flexrow">${advance}${drawButton("endCombat", "End Combat")}</div>`}`;
  }
}
