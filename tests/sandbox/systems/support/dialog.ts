import { DialogV2 } from "../../client/apps/dialog.js";
import { FormDataExtended } from "../../client/apps/form-data.js";
import { html } from "../../client/html.js";
import { field } from "../../client/sheets/basic.js";
import { capitalize } from "./tables.js";

/** Gives the button's `action` and the fields' values, or null when closed. No system shows the DC here. */
export function askToRoll({ title, actor, formula, actions = ["roll"], preferred, extraField }) {
  const content = html`<p><strong>${actor}</strong>: ${formula}</p>
    ${field("Situational bonus", "situational", "")}${extraField}`;
  return DialogV2.wait({
    classes: ["roll-configuration"],
    window: { title },
    position: { width: 400 },
    content: String(content),
    buttons: actions.map((action) => ({
      action,
      label: capitalize(action),
      default: action === preferred,
      callback: (event, button) => ({ action, ...new FormDataExtended(button.form).object }),
    })),
  });
}
