import type { Problem } from "../../core/schema.js";
import type { Refusal } from "../../core/trial/refusals.js";
import { type Choice, localize, notify, refusalText, reportError } from "../../text.js";
import { whileBusy } from "../ui/double-clicks.js";
import { renderPanel } from "../ui/templates.js";
import { explainProblems } from "./problems.js";

const { DialogV2 } = foundry.applications.api;

interface Closable {
  close(): unknown;
}

export interface Labelled {
  label: string;
}

/** A select if it has choices, and otherwise an input. Its label is a language key. */
export interface Question {
  name: string;
  label: string;
  choices?: Choice[];
  /** Any number of the choices can be picked, and the answer is a list. */
  isMany?: boolean;
  /** A box for each of these, in place of a select. Each is an answer of its own. */
  boxes?: { name: string; label: string; value: boolean }[];
  /** Text to show in place of the label, such as a name. */
  caption?: string;
  type?: "text" | "number" | "checkbox";
  value?: string | number | boolean | null;
  /** Text to show above it. */
  lead?: string;
  hint?: string;
}

/**
 * What became of a dialog's answers. True takes them; false leaves the dialog open and says nothing;
 * text is a whole sentence that says why not. A command's verdict or a schema's `check` can be given as it is.
 */
export type Reply = boolean | string | { ok: true } | Refusal | { ok: false; problems: Problem[] };

/** A problem belongs to the question whose name is the last in its path: `square.dc` is the answer `dc`. */
function errorTextOf(reply: Reply, questions: Question[], form: HTMLFormElement): string | null {
  if (typeof reply === "string") return reply;
  if (typeof reply === "boolean") return reply ? null : "";
  if (reply.ok) return null;
  if (!reply.problems) return "reason" in reply ? refusalText(reply) : "";
  const names = questions.map(({ name }) => name);
  const problems = reply.problems.map((problem) => {
    const name = problem.path.split(".").findLast((part) => names.includes(part));
    return { ...problem, path: name ?? problem.path };
  });
  return explainProblems(problems, form);
}

function showErrorText(form: HTMLFormElement, errorText: string): void {
  const note = form.querySelector<HTMLElement>("[data-error-text]");
  if (note?.isConnected) Object.assign(note, { textContent: errorText, hidden: !errorText });
  else if (errorText) notify("warn", errorText);
}

/** A dialog that something besides its user may answer. */
export interface OpenQuestions extends Closable {
  /** As if these were typed in, and Enter pressed. */
  answer(values: Record<string, string | number>): void;
}

function answerIn(element: HTMLElement, values: Record<string, string | number>): void {
  for (const input of element.querySelectorAll("input"))
    input.value = String(values[input.name] ?? input.value);
  element.querySelector<HTMLElement>("button[data-action=ok]")?.click();
}

/**
 * The dialog stays open, with what was typed and the reason, until `submit` takes the answers.
 * Resolves to those, or to null if the user backs out.
 */
export async function askQuestions<Answers>(
  title: string,
  questions: Question[],
  submit: (answers: Answers) => Reply | Promise<Reply> = () => true,
  onOpen?: (dialog: OpenQuestions) => unknown,
): Promise<Answers | null> {
  const content = await renderPanel({
    template: "trial/questions",
    context: { questions, id: foundry.utils.randomID() },
  });
  return new Promise((resolve, reject) => {
    let attempt: Promise<void> | undefined;

    const offer = async (form: HTMLFormElement, dialog: Closable): Promise<void> => {
      const answers = new foundry.applications.ux.FormDataExtended(form).object as Answers;
      const errorText = errorTextOf(await submit(answers), questions, form);
      if (errorText === null) {
        resolve(answers);
        return void dialog.close();
      }
      showErrorText(form, errorText);
    };

    const options = {
      classes: ["tnt"],
      window: { title },
      position: { width: 440 },
      form: { closeOnSubmit: false },
      content,
      ok: {
        label: "TRIALS.Roll.submit",
        callback: (_event: Event, button: HTMLButtonElement & { form: HTMLFormElement }, dialog: Closable) =>
          whileBusy(button, () => (attempt = offer(button.form, dialog).catch(reportError))),
      },
      render: (_event: Event, dialog: Closable & { element: HTMLElement }) =>
        onOpen?.({ answer: (values) => answerIn(dialog.element, values), close: () => dialog.close() }),
      // Answers that are on their way may yet be taken.
      close: () => void Promise.resolve(attempt).then(() => resolve(null)),
    };
    DialogV2.prompt(options as never).catch(reject);
  });
}

/** Options are known by their place in the list. */
export function whichOf(options: Labelled[]): Question {
  const choices = options.map(({ label }, index) => ({ value: String(index), label }));
  return { name: "choice", label: "TRIALS.Roll.what", choices };
}

export async function askToChoose<T extends Labelled>(title: string, options: T[]): Promise<T | undefined> {
  const answer = await askQuestions<{ choice: string }>(title, [whichOf(options)]);
  return answer ? options[Number(answer.choice)] : undefined;
}

export async function confirm(title: string, question: string): Promise<boolean> {
  const content = await renderPanel({ template: "trial/question", context: { question } });
  return (await DialogV2.confirm({ classes: ["tnt"], window: { title }, content })) === true;
}

export function confirmDelete(name: string): Promise<boolean> {
  return confirm("TRIALS.Action.delete", localize("TRIALS.Action.confirmDelete", { name }));
}
