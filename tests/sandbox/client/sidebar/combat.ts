// The rows have the markup that the trackers of dnd5e and Draw Steel expect of core's.
import { MarkupMixin } from "../apps/application.js";
import { game } from "../globals.js";
import { html } from "../html.js";
import { AbstractSidebarTab } from "./sidebar.js";

const drawButton = (action, label) => html`<button type="button" data-action="${action}">${label}</button>`;

const drawTurn = ({ id, name, img, initiative, active }) =>
  html`<li class="combatant ${active && "active"}" data-combatant-id="${id}" aria-current="${String(active)}">
    <img class="token-image" src="${img ?? "icons/svg/mystery-man.svg"}" alt="" />
    <div class="token-name">
      <strong class="name">${name}</strong>
      <div class="combatant-controls"></div>
    </div>
    <div class="token-initiative"><span>${initiative}</span></div>
  </li>`;

export class CombatTracker extends MarkupMixin(AbstractSidebarTab) {
  static tabName = "combat";
  static DEFAULT_OPTIONS = {
    window: { title: "Combat Encounters" },
    actions: {
      startCombat: () => game.combat.startCombat(),
      previousTurn: () => game.combat.previousTurn(),
      nextTurn: () => game.combat.nextTurn(),
      endCombat: () => game.combat.delete(),
    },
  };

  get viewed() {
    return game.combat;
  }

  async _prepareContext(options) {
    const combat = this.viewed;
    const turns = combat?.turns
      .filter((one) => one.visible)
      .map(({ id, name, img, initiative }) => ({
        id,
        name,
        img,
        initiative,
        active: id === combat.combatant?.id,
      }));
    return { ...(await super._prepareContext(options)), combat, turns };
  }

  _markup({ combat, turns }) {
    const list = html`<ol class="combat-tracker plain">
      ${turns?.map(drawTurn)}
    </ol>`;
    if (!combat)
      return html`<p>No Encounter</p>
        ${list}`;
    const advance = combat.started
      ? [drawButton("previousTurn", "Previous Turn"), drawButton("nextTurn", "Next Turn")]
      : drawButton("startCombat", "Begin Combat");
    return html`<p class="encounter-title">${combat.started ? `Round ${combat.round}` : "Not Started"}</p>
      ${list}
      ${game.user.isGM && html`<div class="action-buttons flexrow">${advance}${drawButton("endCombat", "End Combat")}</div>`}`;
  }
}
