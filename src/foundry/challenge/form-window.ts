// What a window needs in order to host the challenge form.
import type { ChallengeForm } from "./form.js";
import type { Draft } from "./pages.js";

export interface FormWindow {
  readonly element: HTMLElement;
  readonly editor: ChallengeForm | null;
  render(options?: { parts: string[] }): unknown;
  close(): unknown;
  /** True when the window has done its job. */
  finish(draft: Draft, intent: "start" | "save"): Promise<boolean>;
}

function formOf(app: FormWindow): HTMLFormElement {
  return app.element as HTMLFormElement;
}

function addApproach(this: FormWindow): void {
  if (!this.editor?.read(formOf(this))) return;
  this.editor.addApproach();
  this.render();
}

function removeApproach(this: FormWindow, _event: Event, target: HTMLElement): void {
  if (!this.editor?.read(formOf(this))) return;
  this.editor.removeApproach(target.dataset.approach);
  this.render();
}

const submitting = new WeakSet<FormWindow>();

async function submit(this: FormWindow, event: Event): Promise<void> {
  const button = (event as SubmitEvent).submitter;
  // A rich text editor submits its form when it is saved; only our buttons may start or close anything.
  if (!this.editor?.read(formOf(this)) || !button?.dataset.intent || submitting.has(this)) return;

  submitting.add(this);
  try {
    if (await this.finish(this.editor.draft, button.dataset.intent === "start" ? "start" : "save"))
      await this.close();
  } finally {
    submitting.delete(this);
  }
}

export function preview(app: FormWindow, event: Event): void {
  if (!app.editor?.read(formOf(app))) return;
  // A typed field changes as the pointer goes down elsewhere. Redrawing that button would swallow its click.
  const isChoice = (event.target as Element).matches("select, multi-select");
  app.render(isChoice ? undefined : { parts: ["numbers"] });
}

export const FORM_OPTIONS = {
  classes: ["tnt", "tnt-challenge-form"],
  position: { width: 560, height: "auto" as const },
  window: { icon: "fa-solid fa-flag-checkered", contentClasses: ["standard-form"] },
  form: { handler: submit, submitOnChange: false, closeOnSubmit: false },
  actions: { addApproach, removeApproach },
};
