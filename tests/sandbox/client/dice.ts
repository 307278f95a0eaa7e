import { getProperty } from "../common/utils.js";
import { applyModifiers, DIE_MODIFIERS, POOL_MODIFIERS, splitModifiers } from "./dice-modifiers.js";
import { CONFIG } from "./globals.js";
import { html } from "./html.js";

const TOKEN =
  /\s*(\d*d\d+(?:[a-z][a-z\d<>=]*)?|\{[^{}]+\}[a-z\d<>=]*|\d+(?:\.\d+)?|[-+*/()])(\[[^\]]*\])?\s*/iy;
const OPERATIONS = { "+": (a, b) => a + b, "-": (a, b) => a - b, "*": (a, b) => a * b, "/": (a, b) => a / b };

class TermWithResults {
  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  get total() {
    const counted = this.results.filter(({ active }) => active);
    return this.results.length ? counted.reduce((sum, one) => sum + (one.count ?? one.result), 0) : undefined;
  }
}

class Die extends TermWithResults {
  constructor({ number, faces, modifiers, results = [], options = {} }) {
    super();
    Object.assign(this, { number, faces, modifiers, results, options });
  }

  addResult(fixed) {
    const result = fixed || Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
    this.results.push({ result, active: true });
  }

  roll({ maximize, minimize }) {
    for (let count = 0; count < this.number; count++)
      this.addResult((maximize && this.faces) || (minimize && 1));
    applyModifiers(this, DIE_MODIFIERS);
  }
}

/** Formulas in braces, whose totals are its results. */
class Pool extends TermWithResults {
  constructor({ rolls, modifiers, results = [] }) {
    super();
    Object.assign(this, { rolls, modifiers, results });
  }

  get dice() {
    return this.rolls.flatMap(({ dice }) => dice);
  }

  roll(options) {
    this.results = this.rolls.map((roll) => ({ result: roll._evaluate(options).total, active: true }));
    applyModifiers(this, POOL_MODIFIERS);
  }
}

function termFor(text) {
  const [isPool, formulas, ofPool] = /^\{(.*)\}(.*)$/.exec(text) ?? [];
  if (isPool)
    return new Pool({
      rolls: formulas.split(",").map((one) => new Roll(one)),
      modifiers: splitModifiers(ofPool),
    });
  const [isDie, number, faces, ofDie] = /^(\d*)d(\d+)(.*)$/i.exec(text) ?? [];
  if (isDie)
    return new Die({ number: Number(number || 1), faces: Number(faces), modifiers: splitModifiers(ofDie) });
  return /\d/.test(text) ? { number: Number(text), total: Number(text) } : { operator: text };
}

function termFromData(term) {
  if ("rolls" in term) return new Pool({ ...term, rolls: term.rolls.map((roll) => Roll.fromData(roll)) });
  return "faces" in term ? new Die(term) : term;
}

function parse(formula) {
  const texts = [];
  for (TOKEN.lastIndex = 0; TOKEN.lastIndex < formula.length;) {
    const [, text] = TOKEN.exec(formula) ?? [];
    if (!text) throw new Error(`Cannot parse the roll formula "${formula}".`);
    texts.push(text);
  }
  return texts.map(termFor);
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
    this.formula = text.replace(/(?<=[\d)\]}hklx])\s*([-+*/])\s*/g, " $1 ");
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
    roll.terms = terms.map(termFromData);
    roll.#total = total;
    return roll;
  }

  get total() {
    return this.#total;
  }
  get dice() {
    return this.terms.flatMap((term) => (term instanceof Die ? term : (term.dice ?? [])));
  }
  get isDeterministic() {
    return this.dice.length === 0;
  }

  async evaluate(options = {}) {
    return this._evaluate(options);
  }

  evaluateSync(options = {}) {
    if (!this.isDeterministic && !options.maximize && !options.minimize) {
      throw new Error("This Roll contains terms that cannot be evaluated synchronously.");
    }
    return this._evaluate(options);
  }

  _evaluate(options) {
    if (this.#total !== undefined) throw new Error("This Roll has already been evaluated.");
    for (const term of this.terms) term.roll?.(options);
    this.#total = calculate(this.terms, this.formula);
    return this;
  }

  /** The classes are those that dnd5e's and dnd4e's own roll templates and styles share with Foundry's. */
  async render({ isPrivate = false } = {}) {
    const faceOf = ({ result, discarded, exploded }, { faces }) =>
      html`<li class="roll die d${faces} ${discarded && "discarded"} ${exploded && "exploded"}">
        ${result}
      </li>`;
    const partOf = (die) =>
      html`<section class="tooltip-part">
        <ol class="dice-rolls">
          ${die.results.map((result) => faceOf(result, die))}
        </ol>
      </section>`;
    return String(
      html`<div class="dice-roll">
        <div class="dice-formula">${isPrivate ? "???" : this.formula}</div>
        <div class="dice-tooltip">${!isPrivate && this.dice.map(partOf)}</div>
        <div class="dice-total">${isPrivate ? "?" : this.total}</div>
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
