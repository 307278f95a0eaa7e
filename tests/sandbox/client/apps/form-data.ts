function cast(value, type) {
  if (Array.isArray(value)) return value.map((one) => cast(one, type));
  if (value === null) return null;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "false" ? false : Boolean(value);
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(field) {
  const { type, dataset } = field;
  // A checkbox with a value gives that value or null, and one without gives a boolean.
  if (type === "checkbox" && !field.hasAttribute("value")) return field.checked;
  if (type === "checkbox") return cast(field.checked ? field.value : null, dataset.dtype);
  if (type === "select-multiple")
    return cast(
      [...field.selectedOptions].map(({ value }) => value),
      dataset.dtype,
    );
  return cast(field.value, dataset.dtype ?? (type === "number" || type === "range" ? "Number" : "String"));
}

/** `object` has the form's values, cast, under flat dotted keys. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const named = [...form.elements].filter((field) => field.name && !field.matches("button, fieldset"));
    for (const field of named) {
      if ((!disabled && field.matches(":disabled")) || (!readonly && field.readOnly)) continue;
      const group = named.filter(({ name }) => name === field.name);
      if (field.type === "radio")
        this.set(field.name, cast(group.find(({ checked }) => checked)?.value ?? null, field.dataset.dtype));
      else this.set(field.name, group.length > 1 ? group.map(valueOf) : valueOf(field));
    }
  }

  set(name, value) {
    this.object[name] = value;
    super.set(name, value);
  }
}
