import { enrichHTML } from "../apps/text-editor.js";
import { Roll } from "../dice.js";
import { CONFIG, ui } from "../globals.js";
import { html, raw } from "../html.js";
import { fail } from "../strict.js";
import { Document, FiledDocument } from "./document.js";
import { fromUuid } from "./uuid.js";

const MAX_DEPTH = 5;
const MAX_TRIES = 1000;

export class TableResult extends Document {
  static documentName = "TableResult";

  async getHTML() {
    const name = this.documentUuid ? raw(await enrichHTML(`@UUID[${this.documentUuid}]`)) : this.name;
    return String(
      html`${name && html`<strong class="name">${name}</strong>`}
        <div class="description">${raw(await enrichHTML(this.description))}</div>`,
    );
  }
}

export class RollTable extends FiledDocument {
  static documentName = "RollTable";

  /** Ranges may overlap, and every match is returned. */
  getResultsForRoll(total) {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }

  async roll({ roll: given, recursive = true, _depth = 0 } = {}) {
    if (_depth > MAX_DEPTH) fail(`The table "${this.name}" draws from tables more than ${MAX_DEPTH} deep.`);
    // Foundry fills in a blank formula by updating the table.
    if (!this.formula)
      await this.update({ formula: `1d${Math.max(...this.results.map(({ range }) => range[1]))}` });
    let roll;
    let matches = [];
    for (let tries = 0; !matches.length && tries < MAX_TRIES; tries++) {
      // Even a roll that is passed in is rolled afresh.
      roll = await new Roll(given?.formula ?? this.formula).evaluate();
      matches = this.getResultsForRoll(roll.total);
    }
    if (!matches.length) ui.notifications.warn("No result can be drawn from this table.");
    const results = [];
    for (const result of matches) {
      const inner = recursive && result.type === "document" ? await fromUuid(result.documentUuid) : null;
      results.push(
        ...(inner?.documentName === "RollTable"
          ? (await inner.roll({ _depth: _depth + 1 })).results
          : [result]),
      );
    }
    return { roll, results };
  }

  async draw({ roll, recursive, results = [], displayChat = true, ...messageOptions } = {}) {
    if (!results.length) ({ roll, results } = await this.roll({ roll, recursive }));
    if (!this.replacement) {
      const own = results.filter(({ parent }) => parent === this);
      await this.updateEmbeddedDocuments(
        "TableResult",
        own.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    if (displayChat && results.length) await this.toMessage(results, { roll, messageOptions });
    return { roll, results };
  }

  async toMessage(results, { roll, messageData = {}, messageOptions = {} } = {}) {
    const rows = await Promise.all(
      results.map(async (result) => html`<li>${raw(await result.getHTML())}</li>`),
    );
    const content = html`<div class="table-draw" data-table-id="${this.id}">
      ${this.displayRoll && roll && raw(await roll.render())}
      <ul class="table-results">
        ${rows}
      </ul>
    </div>`;
    const flavor = html`Draws a result from the ${this.name} table.`;
    const data = {
      flavor: String(flavor),
      content: String(content),
      rolls: roll ? [roll] : [],
      flags: { core: { RollTable: this.id } },
    };
    return CONFIG.ChatMessage.documentClass.create({ ...data, ...messageData }, messageOptions);
  }
}
