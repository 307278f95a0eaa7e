import { type Choice, localize } from "../text.js";
import { renderPanel } from "./templates.js";

const { DialogV2 } = foundry.applications.api;

export interface EnteredRoll {
  choice: string;
  /** Null when the GM wants it rolled. */
  total: number | null;
}

/** Lets the GM type in a physical roll for a character, or have it rolled. Null if they back out. */
export async function askForRoll(name: string, choices: Choice[]): Promise<EnteredRoll | null> {
  const answer: unknown = await DialogV2.input({
    classes: ["tnt"],
    window: { title: localize("TRIALS.Roll.forCharacter", { name }) },
    position: { width: 380 },
    content: await renderPanel({ template: "trial/enter-roll", context: { choices } }),
    ok: { label: "TRIALS.Roll.submit", icon: "fa-solid fa-dice-d20" },
  });
  if (!answer) return null;
  const { choice, total } = answer as Partial<EnteredRoll>;
  return { choice: choice ?? "", total: typeof total === "number" ? total : null };
}

export async function confirmDelete(name: string): Promise<boolean> {
  const answer = await DialogV2.confirm({
    window: { title: "TRIALS.Action.delete" },
    content: await renderPanel({ template: "trial/confirm-delete", context: { name } }),
  });
  return answer === true;
}
