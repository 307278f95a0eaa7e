import { reportError } from "../../text.js";
import { loadPart } from "../ui/loading.js";
import { registerSecretTables } from "./secret-tables.js";
import { hideWitnessedRolls } from "./witnessed-rolls.js";

export function registerCards(): void {
  registerSecretTables();
  hideWitnessedRolls();
  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (html.querySelector(".tnt-card"))
      loadPart(() => import("./cards.js"))
        .then(({ addControls }) => addControls(message, html))
        .catch(reportError);
  });
}
