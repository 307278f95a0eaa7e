import { worldRules } from "../settings.js";
import { ChallengeForm, FORM_PARTS } from "./form.js";
import { FORM_OPTIONS, type FormWindow, preview } from "./form-window.js";
import { type Draft, newDraft, prepareChallenge, startChallenge } from "./pages.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Nothing is stored until the GM starts it or saves it for later. */
export class NewChallenge extends HandlebarsApplicationMixin(ApplicationV2) implements FormWindow {
  static override DEFAULT_OPTIONS = {
    ...FORM_OPTIONS,
    tag: "form",
    window: { ...FORM_OPTIONS.window, title: "TRIALS.Challenge.new" },
  };

  static override PARTS = FORM_PARTS;

  readonly editor = new ChallengeForm(newDraft(), worldRules());

  async finish(draft: Draft, intent: "start" | "save"): Promise<boolean> {
    if (intent === "start") return startChallenge(draft);
    await prepareChallenge(draft);
    return true;
  }

  protected override async _prepareContext(): Promise<object> {
    const buttons = { canStart: true, saveLabel: "TRIALS.Challenge.saveForLater" };
    return { ...(await this.editor.context()), ...buttons, rootId: this.id };
  }

  protected override async _onRender(): Promise<void> {
    this.editor.attach(this.element as HTMLFormElement);
  }

  protected override _onChangeForm(_config: object, event: Event): void {
    preview(this, event);
  }
}
