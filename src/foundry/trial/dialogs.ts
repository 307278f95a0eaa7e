import { type Choice, localize } from "../../text.js";
import { renderPanel } from "./templates.js";

const { DialogV2 } = foundry.applications.api;

interface Labelled {
  label: string;
}

/** A select if it has choices, and otherwise an input. Its label is a language key. */
export interface Question {
  name: string;
  label: string;
  choices?: Choice[];
  /** Text to show in place of the label, such as a name. */
  caption?: string;
  type?: "text" | "number" | "checkbox";
  value?: string | number | boolean | null;
  hint?: string;
}

/** Resolves to the answers by name, or to null if the user backs out. */
export async function askQuestions<Answers>(title: string, questions: Question[]): Promise<Answers | null> {
  const answers: unknown = await DialogV2.input({
    classes: ["tnt"],
    window: { title },
    position: { width: 440 },
    content: await renderPanel({
      template: "trial/questions",
      context: { questions, id: foundry.utils.randomID() },
    }),
    ok: { label: "TRIALS.Roll.submit" },
  });
  return answers ? (answers as Answers) : null;
}

/** Options are known by their place in the list. */
function whichOf(options: Labelled[]): Question {
  const choices = options.map(({ label }, index) => ({ value: String(index), label }));
  return { name: "choice", label: "TRIALS.Roll.what", choices };
}

export async function askToChoose<T extends Labelled>(title: string, options: T[]): Promise<T | undefined> {
  const answer = await askQuestions<{ choice: string }>(title, [whichOf(options)]);
  return answer ? options[Number(answer.choice)] : undefined;
}

/** Lets the GM type in a physical roll for a character. The total is null when they want it rolled. */
export async function askForRoll<T extends Labelled>(
  name: string,
  options: T[],
): Promise<{ option: T; total: number | null } | null> {
  const answer = await askQuestions<{ choice: string; total: number | null }>(
    localize("TRIALS.Roll.forCharacter", { name }),
    [
      whichOf(options),
      { name: "total", label: "TRIALS.Roll.total", type: "number", hint: localize("TRIALS.Roll.totalHint") },
    ],
  );
  const option = answer && options[Number(answer.choice)];
  if (!answer || !option) return null;
  return { option, total: typeof answer.total === "number" ? Math.round(answer.total) : null };
}

export async function confirm(title: string, question: string): Promise<boolean> {
  const content = await renderPanel({ template: "trial/question", context: { question } });
  return (await DialogV2.confirm({ window: { title }, content })) === true;
}

export function confirmDelete(name: string): Promise<boolean> {
  return confirm("TRIALS.Action.delete", localize("TRIALS.Action.confirmDelete", { name }));
}
