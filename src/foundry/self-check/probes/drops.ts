import { expectSame } from "../support/expect.js";

/** A row's drag data is read by Foundry's own reader, and its link is written into a text as if it were typed. */
export function rowBecomesText(): void {
  const data = { type: "JournalEntryPage", uuid: foundry.utils.randomID() };
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify(data));
  const drop = new DragEvent("drop", { dataTransfer });
  expectSame(
    "getDragEventData",
    foundry.applications.ux.TextEditor.implementation.getDragEventData(drop),
    data,
  );

  const focused = document.activeElement as HTMLElement | null;
  const text = document.body.appendChild(document.createElement("textarea"));
  try {
    text.focus({ preventScroll: true });
    document.execCommand("insertText", false, data.uuid);
    expectSame("insertText", text.value, data.uuid);
  } finally {
    text.remove();
    focused?.focus({ preventScroll: true });
  }
}
