import { DialogV2 } from "../apps/dialog.js";
import { typeLabel } from "../apps/document-sheet.js";
import { html } from "../html.js";
import { field } from "../sheets/basic.js";

export async function promptToCreate(documentClass, { data: given, createOptions, types }) {
  const { documentName, TYPES, implementation } = documentClass;
  const label = documentName === "JournalEntryPage" ? "Page" : documentName.replace(/\B[A-Z]/g, " $&");
  const options = TYPES.filter((type) => types?.includes(type) ?? true).map(
    (type) =>
      html`<option value="${type}" ${type === given.type && "selected"}>
        ${typeLabel(documentName, type)}
      </option>`,
  );
  const content = html`${field("Name", "name", given.name)}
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
  if (!data) return null;
  const name = data.name.trim() || (data.type ? typeLabel(documentName, data.type) : label);
  return implementation.create({ ...given, ...data, name }, { renderSheet: true, ...createOptions });
}
