import { getProperty } from "../common/utils.js";
import { CONFIG } from "./globals.js";
import { html } from "./html.js";

const TOKEN = /\s*(\d*d\d+(?:k[hl]?\d*)?|\d+(?:\.\d+)?|[-+*/()])(\[[^\]]*\])?\s*/iy;
const OPERATIONS = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b, "/": (a, b) => a / b };

class Die {
  constructor({ number, faces, modifiers, results = [], options = {} }) {
    Object.assign(this, { number, faces, modifiers, results, options });
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total() {
    return this.results.length ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  roll({ maximize, minimize }) {
    const face = () => Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
    const fixed = (maximize && this.faces) || (minimize && 1);
    this.results = Array.from({ length: this.number }, () => ({ result: fixed || face(), active: true }));
    const [keep, end, count] = /k([hl]?)(\d*)/.exec(this.modifiers[0] ?? "") ?? [];
    if (!keep) return;
    const ranked = this.results.toSorted((a, b) => (end === "l" ? a.result - b.result : b.result - a.result));
    for (const result of ranked.slice(Number(count || 1)))
      Object.assign(result, { active: false, discarded: true });
  }
}

function parse(formula) {
  const terms = [];
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < formula.length;) {
    const [, text] = TOKEN.exec(formula) ?? [];
    if (!text) throw new Error(`Cannot parse the roll formula "${formula}".`);
    const [isDie, number, faces, keep] = /^(\d*)d(\d+)(.*)$/.exec(text.toLowerCase()) ?? [];
    if (isDie)
      terms.push(
        new Die({ number: Number(number || 1), faces: Number(faces), modifiers: keep ? [keep] : [] }),
      );
    else terms.push(/\d/.test(text) ? { number: Number(text), total: Number(text) } : { operator: text });
  }
  return terms;
}

/** Arithmetic by recursive descent. A die that has not been rolled counts as 0, which checks the syntax. */
function calculate(terms, formula) {
  const rest = [...terms];
  const invalid = () => {
    throw new Error(`Cannot parse the roll formula "${formula}".`);
  };
  const chain = (operators, operand) => () => {
    let value = operand();
    while (operators.includes(rest[0]?.operator)) value = OPERATIONS[rest.shift().operator](value, operand());
    return value;
  };
  const sum = chain(["+", "-"], chain(["*", "/"], factor));
  function factor() {
    const { operator, total = 0 } = rest.shift() ?? invalid();
    if (!operator) return total;
    if (operator === "+" || operator === "-") return OPERATIONS[operator](0, factor());
    if (operator !== "(") return invalid();
    const value = sum();
    return rest.shift()?.operator === ")" ? value : invalid();
  }
  const value = sum();
  return rest.length ? invalid() : value;
}

export class Roll {
  #total;

  constructor(formula, data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll formula must be a string.");
    const text = formula.replace(/@([\w.-]+)/g, (match, path) => getProperty(data, path) ?? 0).trim();
    this.terms = parse(text);
    calculate(this.terms, text);
    this.formula = text.replace(/(?<=[\d)\]hkl])\s*([-+*/])\s*/g, " $1 ");
    this.data = data;
    this.options = options;
  }

  static create(...args) {
    return new CONFIG.Dice.rolls[0](...args);
  }

  static validate(formula) {
    try {
      return !!new Roll(formula);
    } catch {
      return false;
    }
  }

  static fromData(data) {
    const { formula, options, terms, total } = data;
    const cls = CONFIG.Dice.rolls.find(({ name }) => name === data.class) ?? Roll;
    if (cls.fromData !== Roll.fromData) return cls.fromData(data);
    const roll = new cls(formula, {}, options);
    roll.terms = terms.map((term) => ("faces" in term ? new Die(term) : term));
    roll.#total = total;
    return roll;
  }

  get total() {
    return this.#total;
  }
  get dice() {
    return this.terms.filter((term) => term instanceof Die);
  }
  get isDeterministic() {
    return this.dice.length === 0;
  }

  async evaluate(options = {}) {
    return this.#evaluate(options);
  }

  evaluateSync(options = {}) {
    if (!this.isDeterministic && !options.maximize && !options.minimize) {
      throw new Error("This Roll contains terms that cannot be evaluated synchronously.");
    }
    return this.#evaluate(options);
  }

  #evaluate(options) {
    if (this.#total !== undefined) throw new Error("This Roll has already been evaluated.");
    for (const die of this.dice) die.roll(options);
    this.#total = calculate(this.terms, this.formula);
    return this;
  }

  async render({ isPrivate = false } = {}) {
    const faces = this.dice.flatMap((die) => die.results.map(({ result }) => result)).join(", ");
    return String(
      html`<div class="dice-roll">
        <div class="dice-formula">${isPrivate ? "???" : this.formula}</div>
        <div class="dice-total" data-tooltip-text="${!isPrivate && faces}">
          ${isPrivate ? "?" : this.total}
        </div>
      </div>`,
    );
  }

  async toMessage(messageData = {}, { create = true, ...options } = {}) {
    if (this.total === undefined) await this.evaluate();
    const data = { content: String(this.total), ...messageData, rolls: [this] };
    const ChatMessage = CONFIG.ChatMessage.documentClass;
    ChatMessage._applyModeOption(data, options, { orCurrent: true });
    return create ? ChatMessage.create(data) : new ChatMessage(data).toObject();
  }

  toJSON() {
    const { formula, options, terms, total } = this;
    return { class: this.constructor.name, formula, options, terms, total, evaluated: total !== undefined };
  }
}
