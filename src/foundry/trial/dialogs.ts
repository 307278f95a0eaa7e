import { localize } from "../../text.js";
import type { Panel } from "./features.js";
import { renderPanel } from "./templates.js";

const { DialogV2 } = foundry.applications.api;

interface Labelled {
  label: string;
}

/** Resolves to the form's values, or to null if the user backs out. */
export async function ask<Values>(
  title: string,
  form: Panel,
  button = "TRIALS.Roll.submit",
): Promise<Values | null> {
  const answer: unknown = await DialogV2.input({
    classes: ["tnt"],
    window: { title },
    position: { width: 420 },
    content: await renderPanel(form),
    ok: { label: button },
  });
  return answer ? (answer as Values) : null;
}

/** Options are known by their place in the list. */
export function numbered(options: Labelled[]): { value: string; label: string }[] {
  return options.map(({ label }, index) => ({ value: String(index), label }));
}

export async function askToChoose<T extends Labelled>(title: string, options: T[]): Promise<T | undefined> {
  const context = { choices: numbered(options) };
  const answer = await ask<{ choice: string }>(title, { template: "trial/enter-roll", context });
  return answer ? options[Number(answer.choice)] : undefined;
}

/** Lets the GM type in a physical roll for a character. The total is null when they want it rolled. */
export async function askForRoll<T extends Labelled>(
  name: string,
  options: T[],
): Promise<{ option: T; total: number | null } | null> {
  const context = { choices: numbered(options), asksTotal: true };
  const title = localize("TRIALS.Roll.forCharacter", { name });
  const answer = await ask<{ choice: string; total?: number | null }>(title, {
    template: "trial/enter-roll",
    context,
  });
  const option = answer && options[Number(answer.choice)];
  return answer && option
    ? { option, total: typeof answer.total === "number" ? Math.round(answer.total) : null }
    : null;
}

export async function confirm(title: string, question: string): Promise<boolean> {
  const content = await renderPanel({ template: "trial/question", context: { question } });
  return (await DialogV2.confirm({ window: { title }, content })) === true;
}

export function confirmDelete(name: string): Promise<boolean> {
  return confirm("TRIALS.Action.delete", localize("TRIALS.Action.confirmDelete", { name }));
}
