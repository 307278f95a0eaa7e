// Core's custom form elements. Each is one field of its form, and raises `change` on itself.
import { cleanHTML, html, raw } from "../html.js";
import { EnrichedContentElement } from "./text-editor.js";

class FormElement extends HTMLElement {
  static formAssociated = true;
  #internals = this.attachInternals();
  #built = false;

  get form() {
    return this.#internals.form;
  }
  get name() {
    return this.getAttribute("name");
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }

  get value() {
    return this._getValue();
  }

  set value(value) {
    this._value = value;
    this._draw();
    this._announce();
  }

  get _label() {
    return (
      this.ariaLabel ??
      this.#internals.labels[0]?.textContent.trim() ??
      this.closest(".form-group, fieldset")?.querySelector("label, legend")?.textContent.trim() ??
      this.name
    );
  }

  _getValue() {
    return this._value;
  }

  _announce() {
    for (const type of ["input", "change"])
      this.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
  }

  connectedCallback() {
    if (this.#built) return;
    this.#built = true;
    this._build();
    this._draw();
  }

  formDisabledCallback() {
    if (this.#built) this._draw();
  }
}

/** A toggled editor shows its children until it is opened. As in Foundry, only saving raises `change`. */
class ProseMirrorElement extends FormElement {
  #preview = "";
  #open = false;

  _build() {
    this._value = this.getAttribute("value") ?? "";
    this.removeAttribute("value");
    this.#preview = this.innerHTML.trim();
    this.#open = !this.hasAttribute("toggled");
    this.classList.add("editor", "prosemirror");
    this.addEventListener("click", ({ target }) => {
      if (target.closest(".save")) this.#save();
      else if (target.closest(".toggle")) {
        this.#open = true;
        this._draw();
        this.querySelector(".editor-content").focus();
      }
    });
  }

  _getValue() {
    const editor = this.querySelector("[contenteditable]");
    if (!editor) return this._value;
    if (!editor.textContent.trim()) return "";
    return editor.innerHTML.startsWith("<") ? editor.innerHTML : `<p>${editor.innerHTML}</p>`;
  }

  #save() {
    const { value } = this;
    this.#preview = cleanHTML(value);
    this.#open = !this.hasAttribute("toggled");
    this.value = value;
  }

  _draw() {
    const editing = this.#open && !this.matches(":disabled");
    const text = raw(cleanHTML(editing ? this._value : this.#preview || this._value));
    this.innerHTML = editing
      ? html`<div class="editor-menu">
            <button type="button" class="save icon fa-solid fa-floppy-disk" aria-label="Save text"></button>
          </div>
          <div
            class="editor-content"
            contenteditable="true"
            role="textbox"
            aria-multiline="true"
            aria-label="${this._label}"
          >
            ${text}
          </div>`
      : html`<div class="editor-content">${text}</div>
          ${!this.matches(":disabled") && html`<button type="button" class="toggle icon fa-solid fa-pen-to-square" aria-label="Edit text"></button>`}`;
  }
}

class MultiSelectElement extends FormElement {
  #labels = new Map();
  #options = "";

  _build() {
    const options = [...this.querySelectorAll("option")];
    this._value = options.filter((option) => option.hasAttribute("selected")).map(({ value }) => value);
    this.#labels = new Map(options.map(({ value, text }) => [value, text]));
    for (const option of options) option.removeAttribute("selected");
    this.#options = this.innerHTML;
    this.addEventListener("click", ({ target }) => {
      const key = target.closest(".tag")?.dataset.key;
      if (key !== undefined && !this.matches(":disabled"))
        this.value = this.value.filter((one) => one !== key);
    });
  }

  _getValue() {
    return [...this._value];
  }

  _draw() {
    const disabled = this.matches(":disabled") && "disabled";
    const tags = this.value.map(
      (key) =>
        html`<div class="tag" data-key="${key}">
          <span>${this.#labels.get(key)}</span>
          <button
            type="button"
            class="remove fa-solid fa-xmark"
            aria-label="Remove ${this.#labels.get(key)}"
            ${disabled}
          ></button>
        </div>`,
    );
    this.innerHTML = html`<div class="tags input-element-tags">${tags}</div>
      <select aria-label="${this._label}" ${disabled}>
        <option value=""></option>
        ${raw(this.#options)}
      </select>`;
    const select = this.querySelector("select");
    for (const option of select.options) option.disabled ||= this._value.includes(option.value);
    select.addEventListener("change", (event) => {
      event.stopPropagation();
      if (select.value) this.value = [...this.value, select.value];
    });
  }
}

/** There are no files to browse, so the button only leads to the input. */
class FilePickerElement extends FormElement {
  get type() {
    return this.getAttribute("type") ?? "any";
  }

  _build() {
    this._value = this.getAttribute("value") ?? "";
    this.innerHTML = html`<input type="text" aria-label="${this._label}" placeholder="path/to/file.ext" />
      <button type="button" class="icon fa-solid fa-file-import" aria-label="Browse Files"></button>`;
    const [input, button] = this.children;
    button.addEventListener("click", () => input.focus());
    input.addEventListener("change", (event) => {
      event.stopPropagation();
      this.value = input.value;
    });
  }

  _draw() {
    this.firstElementChild.value = this._value;
    for (const child of this.children) child.disabled = this.matches(":disabled");
  }
}

export function defineElements() {
  customElements.define("enriched-content", EnrichedContentElement);
  customElements.define("file-picker", FilePickerElement);
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("multi-select", MultiSelectElement);
}
