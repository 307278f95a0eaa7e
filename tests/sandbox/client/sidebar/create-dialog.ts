import { DialogV2 } from "../apps/dialog.js";
import { typeLabel } from "../apps/document-sheet.js";
import { html } from "../html.js";
import { field } from "../sheets/basic.js";

export async function promptToCreate({ documentName, TYPES, implementation }, label, parent = null) {
  const options = TYPES.map(
    (type) => html`<option value="${type}">${typeLabel(documentName, type)}</option>`,
  );
  const content = html`${field("Name", "name", "")}
  ${
    TYPES.length > 0 &&
    html`<div class="form-group">
      <label for="create-type">Type</label
      ><select id="create-type" name="type">
        ${options}
      </select>
    </div>`
  }`;
  const title = `Create ${label}`;
  const data = await DialogV2.input({ window: { title }, content: String(content), ok: { label: title } });
  if (!data) return;
  const name = data.name.trim() || (data.type ? typeLabel(documentName, data.type) : label);
  await implementation.create({ ...data, name }, { parent, renderSheet: true });
}
