import type { TargetKind } from "../../core/links/fields.js";
import { windowActions } from "../ui/actions.js";
import type { Editor } from "./editor.js";

type RowEditor = Pick<
  Editor<unknown>,
  "addRow" | "removeRow" | "moveRow" | "copyRow" | "pickTarget" | "chooseTarget" | "showTarget"
>;

/** For the `actions` of a window that has an editor. */
export function rowActions<App>(
  editorOf: (app: App) => RowEditor | undefined,
): ReturnType<typeof windowActions> {
  return windowActions<App>({
    addRow: (app, { row = "{}" }, button) => editorOf(app)?.addRow(button, JSON.parse(row)),
    removeRow: (app, { index }, button) => editorOf(app)?.removeRow(button, Number(index)),
    moveRow: (app, { index, by }, button) => editorOf(app)?.moveRow(button, Number(index), Number(by)),
    copyRow: (app, { index }, button) => editorOf(app)?.copyRow(button, Number(index)),
    pickTarget: (app, { kind = "" }, button) => editorOf(app)?.pickTarget(button, kind),
    chooseTarget: (app, { kind }, button) => editorOf(app)?.chooseTarget(button, kind as TargetKind),
    showTarget: (app, { highlights = "" }) => editorOf(app)?.showTarget(highlights),
  });
}
