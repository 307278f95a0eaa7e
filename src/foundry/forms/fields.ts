// Describes a definition's inputs for templates/forms/. Each is named by its path in the schema,
// which is how its value is read back and how a problem finds it.
import { DCS, DIFFICULTIES, SEVERITIES } from "../../core/rulesets/rule-set.js";
import { worldDice } from "../../systems/index.js";
import { type Choice, choicesOf, localize } from "../../text.js";
import { bonusChoices, dcChoices, type DcOf, difficultyChoices, exactLabel } from "./targets.js";

export const CUSTOM = "custom";

export interface Field {
  input:
    | "text"
    | "prose"
    | "lines"
    | "number"
    | "numbers"
    | "dice"
    | "checkbox"
    | "toggle"
    | "sound"
    | "image"
    | "file"
    | "video"
    | "select"
    | "tags"
    | "namedOrNumber"
    | "namedOrCustom";
  path: string;
  label: string;
  value: unknown;
  /** Shown when the value is refused. */
  problem?: string;
  placeholder?: string | number | null;
  hint?: string;
  choices?: (Choice & { selected: boolean })[];
  isNumber?: boolean;
  keepsBlank?: boolean;
  /** The extensions that a file may have. */
  accept?: string;
  /** What can be picked at the end of a typed field, each with the text that it writes there. */
  menu?: (Choice & { text: string })[];
  custom?: { label: string; value: string | number; choices?: Field["choices"] };
}

type Extras = Pick<Field, "placeholder" | "hint">;

export interface Range {
  min: number;
  max: number;
}

/** Labels are language keys. */
export class Fields {
  readonly #data: object;
  readonly #prefix: string;

  constructor(data: object, prefix = "") {
    this.#data = data;
    this.#prefix = prefix;
  }

  pathOf(name: string): string {
    return `${this.#prefix}${name}`;
  }

  valueOf<T>(name: string): T {
    return foundry.utils.getProperty(this.#data, this.pathOf(name)) as T;
  }

  get root(): Fields {
    return new Fields(this.#data);
  }

  within(name: string): Fields {
    return new Fields(this.#data, `${this.pathOf(name)}.`);
  }

  #field(input: Field["input"], name: string, label: string, more: Partial<Field> = {}): Field {
    return { input, path: this.pathOf(name), label: localize(label), value: this.valueOf(name), ...more };
  }

  text(name: string, label: string, extras?: Extras): Field {
    return this.#field("text", name, label, extras);
  }

  prose(name: string, label: string, extras?: Extras): Field {
    return this.#field("prose", name, label, { ...extras, value: textareaHtml(this.valueOf(name)) });
  }

  /** A list of texts, one to a line. */
  lines(name: string, label: string, extras?: Extras): Field {
    return this.#field("lines", name, label, {
      ...extras,
      value: textareaHtml(this.valueOf<string[]>(name).join("\n")),
    });
  }

  checkbox(name: string, label: string, extras?: Extras): Field {
    return this.#field("checkbox", name, label, extras);
  }

  /** Whether a group of fields is there at all. Unticked, it is null. */
  toggle(name: string, label: string, extras?: Extras): Field {
    return this.#field("toggle", name, label, { ...extras, value: this.valueOf(name) !== null });
  }

  sound(name: string, label: string): Field {
    return this.#field("sound", name, label);
  }

  image(name: string, label: string): Field {
    return this.#field("image", name, label);
  }

  /** One from the user's own machine, whose bytes are the value, as a data URL. See `file-field.ts`. */
  file(name: string, label: string, accept: string, extras?: Extras): Field {
    return this.#field("file", name, label, { ...extras, accept });
  }

  /** A picture will do too. */
  video(name: string, label: string): Field {
    return this.#field("video", name, label);
  }

  /** Left blank, it is null. */
  number(name: string, label: string, range: Range, extras?: Extras): Field {
    return this.#field("number", name, label, {
      ...extras,
      problem: localize("TRIALS.Form.wholeNumber", { ...range }),
    });
  }

  /** A list of whole numbers, typed with commas between them. */
  numbers(name: string, label: string, extras?: Extras): Field {
    return this.#field("numbers", name, label, { ...extras, value: this.valueOf<number[]>(name).join(", ") });
  }

  /** A formula. Left blank, it is null. */
  dice(name: string, label: string, extras?: Extras): Field {
    return this.#field("dice", name, label, { ...extras, problem: localize("TRIALS.Form.formula") });
  }

  /** A choice with an empty value is null. */
  select(name: string, label: string, choices: Choice[]): Field {
    const value = this.valueOf<string | number | null>(name);
    return this.#field("select", name, label, {
      choices: marked(choices, [String(value ?? "")]),
      isNumber: typeof value === "number",
    });
  }

  /** One of the names that the user has given. A choice with an empty value is empty text. */
  name(name: string, label: string, choices: Choice[]): Field {
    return { ...this.select(name, label, choices), keepsBlank: true };
  }

  tags(name: string, label: string, choices: Choice[]): Field {
    return this.#field("tags", name, label, { choices: marked(choices, this.valueOf<string[]>(name)) });
  }

  /** A difficulty, or the GM's own target. `suggestion` waits in the target's field. */
  dc(name: string, suggestion: number, before: Choice[] = [], dcOf?: DcOf): Field {
    const field = this.#field("namedOrCustom", name, "TRIALS.Form.difficulty", {
      isNumber: true,
      problem: localize("TRIALS.Form.wholeNumber", DCS),
    });
    const named = [...before, ...difficultyChoices(dcOf)];
    const isExact = typeof field.value === "number";
    // An unknown game has no targets but the three difficulties.
    if (!worldDice() && !isExact)
      return {
        ...field,
        input: "select",
        isNumber: false,
        choices: marked(named, [String(field.value ?? "")]),
      };
    const exact = isExact ? field.value : suggestion;
    const choices = dcChoices(exact);
    return namedOrCustom(field, named, {
      label: localize(exactLabel()),
      value: suggestion,
      choices: choices && marked(choices, [String(exact)]),
    });
  }

  /** A difficulty or an exact target, in one control. `usual` says what it is when it is left blank, and null. */
  dcOrUsual(name: string, usual: string, dcOf: DcOf): Field {
    const stored = this.valueOf<string | number | null>(name);
    const field = this.#field("namedOrNumber", name, "TRIALS.Form.difficulty");
    const named = [{ value: "", label: usual }, ...difficultyChoices(dcOf)];
    // An unknown game has no targets but the three difficulties.
    const targets = worldDice() || typeof stored === "number" ? dcChoices(stored) : [];
    if (targets) return { ...field, choices: marked([...named, ...targets], [String(stored ?? "")]) };
    const texts = new Map<unknown, string>(
      DIFFICULTIES.map((one) => [one, localize(`TRIALS.Difficulty.${one}`)]),
    );
    return {
      ...field,
      value: texts.get(stored) ?? stored,
      placeholder: usual,
      problem: localize("TRIALS.Form.difficultyOrNumber", DCS),
      menu: named.map((one) => ({ ...one, text: texts.get(one.value) ?? "" })),
    };
  }

  /** A bonus in points, typed or picked as the game words it. `blank` labels the choice of none at all. */
  bonus(name: string, label: string, range: Range, extras?: Extras & { blank?: string }): Field {
    const choices = bonusChoices(range, this.valueOf(name), extras?.blank);
    return choices
      ? { ...this.select(name, label, choices), isNumber: true, hint: extras?.hint }
      : this.number(name, label, range, extras);
  }

  /** A severity, or the GM's own dice. */
  amount(name: string, suggestion: string, before: Choice[] = []): Field {
    const field = this.#field("namedOrCustom", name, "TRIALS.Form.severity", {
      problem: localize("TRIALS.Form.formula"),
    });
    const severities = choicesOf(SEVERITIES, (severity) => localize(`TRIALS.Severity.${severity}`));
    return namedOrCustom(field, [...before, ...severities], {
      label: localize("TRIALS.Form.customDice"),
      value: suggestion,
    });
  }
}

/** Handlebars may indent each line of a partial, which in a textarea would change the text. */
export function textareaHtml(text: string): string {
  return foundry.utils.escapeHTML(text).replaceAll("\n", "&#10;");
}

function marked(choices: Choice[], selected: string[]): Field["choices"] {
  return choices.map((choice) => ({ ...choice, selected: selected.includes(choice.value) }));
}

function namedOrCustom(field: Field, named: Choice[], custom: NonNullable<Field["custom"]>): Field {
  const value = (field.value ?? "") as string | number;
  const isNamed = named.some((choice) => choice.value === value);
  return {
    ...field,
    choices: marked([...named, { value: CUSTOM, label: custom.label }], [isNamed ? String(value) : CUSTOM]),
    custom: isNamed ? custom : { ...custom, value },
  };
}
