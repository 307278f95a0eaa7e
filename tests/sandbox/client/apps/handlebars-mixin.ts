import { deepClone } from "../../common/utils.js";
import { parseHTML } from "../html.js";
import { fail } from "../strict.js";
import { loadTemplates, renderTemplate } from "./templates.js";

const within = (element, selector) => (selector ? element.querySelector(selector) : element);

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.map(
        (id) => this.#descriptors[id] ?? fail(`"${id}" is not a part of ${this.constructor.name}.`),
      );
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    /** Every part is handed the same context object. */
    async _preparePartContext(partId, context) {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const partId of options.parts) {
        const { template, root, id, classes = [] } = this.#descriptors[partId];
        const text = await renderTemplate(template, await this._preparePartContext(partId, context, options));
        const { content } = parseHTML(text);
        const count = content.children.length;
        if (!root && count !== 1)
          fail(`The template part "${partId}" must render one root element, not ${count}.`);
        const element = (rendered[partId] = root ? content : content.firstElementChild);
        if (root) continue;
        element.dataset.applicationPart = partId;
        element.classList.add(...classes);
        if (id) element.id = `${this.id}-${id}`;
      }
      return rendered;
    }

    _replaceHTML(result, content, options) {
      for (const [partId, fresh] of Object.entries(result)) {
        const { root } = this.#descriptors[partId];
        const prior = root ? content : content.querySelector(`[data-application-part="${partId}"]`);
        const element = root ? content : fresh;
        const state = {};
        if (prior) this._preSyncPartState(partId, element, prior, state);
        if (root) content.replaceChildren(fresh);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(partId, element, prior, state);
        this.#parts[partId] = element;
        this._attachPartListeners(partId, element, options);
      }
    }

    /** Focus survives only on an element with an id or a name. */
    _preSyncPartState(partId, element, prior, state) {
      const focused = prior.querySelector(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      const { scrollable = [] } = this.#descriptors[partId];
      state.scrollPositions = scrollable.map((selector) => [
        selector,
        within(prior, selector)?.scrollTop ?? 0,
      ]);
    }

    _syncPartState(partId, element, prior, state) {
      if (state.focus) element.querySelector(state.focus)?.focus();
      for (const [selector, top] of state.scrollPositions) within(element, selector)?.scrollTo({ top });
    }

    _attachPartListeners() {}
  };
}
