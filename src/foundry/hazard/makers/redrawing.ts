// When a tab is drawn again: after its own changes, and whenever the world changes what it shows.
import { partyLevel } from "../../../systems/index.js";
import { reportError } from "../../../text.js";
import { isInput, PendingClick } from "../../forms/pending-click.js";
import { watch } from "../../ui/refresh.js";
import { isHazardItem } from "../models.js";
import { hazardSettings } from "../settings.js";
import { planFacts } from "./encounter-plan.js";
import { tokenFacts } from "./reader/tokens.js";
import { refusedControls, showRefusals } from "./tab.js";

/** All that any tab reads from the world. */
function worldFacts(): string {
  const items = (game.items.contents as object[]).filter(isHazardItem).map(({ name }) => name);
  return JSON.stringify([hazardSettings(), partyLevel(), planFacts(), tokenFacts(), items]);
}

const shown = new Set<Redrawer>();

watch(
  () => (shown.size > 0 ? worldFacts() : ""),
  () => shown.forEach((redrawer) => redrawer.follow()),
);

/** It waits for a click or some typing to end, and keeps whatever was typed and refused. */
export class Redrawer {
  readonly #form: HTMLFormElement;
  readonly #draw: () => Promise<unknown>;
  readonly #pendingClick = new PendingClick();
  #typing: Promise<unknown> | undefined;
  #facts = worldFacts();

  constructor(form: HTMLFormElement, draw: () => Promise<unknown>) {
    this.#form = form;
    this.#draw = draw;
    this.#pendingClick.watch(form);
    shown.add(this);
  }

  /** Holds off any redraw until what is being typed here has been entered. */
  awaitEntry(control: HTMLElement): void {
    if (!isInput(control)) return;
    this.#typing ??= new Promise((resolve) => {
      // The form hears of the change after the control does, and must judge it first.
      for (const type of ["change", "blur"])
        control.addEventListener(type, () => window.setTimeout(resolve), { once: true });
    }).then(() => (this.#typing = undefined));
  }

  follow(): void {
    if (!this.#form.isConnected) shown.delete(this);
    else if (this.#facts !== worldFacts()) this.redraw().catch(reportError);
  }

  async redraw(): Promise<void> {
    this.#facts = worldFacts();
    await this.#typing;
    await this.#pendingClick.over;
    const refused = refusedControls(this.#form);
    await this.#draw();
    for (const { id, value } of refused) {
      const control = this.#form.querySelector(`#${CSS.escape(id)}`);
      if (control) Object.assign(control, { value, ariaInvalid: "true" });
    }
    if (refused.length > 0) showRefusals(this.#form);
  }
}
