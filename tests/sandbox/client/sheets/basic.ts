import { MarkupMixin } from "../apps/application.js";
import { DocumentSheetV2 } from "../apps/document-sheet.js";
import { enrichHTML } from "../apps/text-editor.js";
import { html, raw } from "../html.js";

export function field(label, name, value, type = "text") {
  return html`<label class="form-group"
    ><span>${label}</span><input type="${type}" name="${name}" value="${value}"
  /></label>`;
}

/** A name and a picture. Subclasses add `_details`. */
export class BasicSheet extends MarkupMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS = {
    position: { width: 420 },
    window: { contentClasses: ["standard-form"] },
    form: { submitOnChange: true },
  };

  _details() {}

  async _markup() {
    const { name, img } = this.document;
    return html`<div class="sheet-header basic">
        ${img && html`<img src="${img}" alt="" />`}
        <input type="text" name="name" value="${name}" aria-label="Name" />
      </div>
      ${await this._details()}`;
  }
}

export class RollTableSheet extends BasicSheet {
  static DEFAULT_OPTIONS = {
    classes: ["roll-table-sheet"],
    position: { width: 600 },
    actions: {
      drawResult() {
        this.document.draw();
      },
    },
  };

  async _details() {
    const { description, formula, results } = this.document;
    const rows = results.contents
      .sort((a, b) => a.range[0] - b.range[0])
      .map(async (result) => {
        const range = [...new Set(result.range)].join("–");
        return html`<tr>
          <th scope="row">${range}</th>
          <td>${raw(await result.getHTML())}</td>
        </tr>`;
      });
    return html`<div>${raw(await enrichHTML(description))}</div>
      <div class="scrollable" tabindex="0">
        <table>
          <thead>
            <tr>
              <th>${formula || "Roll"}</th>
              <th>Result</th>
            </tr>
          </thead>
          <tbody>
            ${await Promise.all(rows)}
          </tbody>
        </table>
      </div>
      <div class="form-footer">
        <button type="button" data-action="drawResult">
          <i class="fa-solid fa-dice-d20" aria-hidden="true"></i>Roll
        </button>
      </div>`;
  }

  /** A table in a locked pack can still be rolled. */
  async _onRender() {
    await super._onRender();
    this.element.querySelector("[data-action=drawResult]").disabled = false;
  }
}
