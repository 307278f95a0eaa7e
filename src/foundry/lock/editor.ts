import { template } from "../../constants.js";
import { type LockDefinition, lockSchema, TRAP_RULES, TRIES, type Way } from "../../core/lock/definition.js";
import { exactDc } from "../../core/lock/state.js";
import { LEVELS } from "../../core/rulesets/rule-set.js";
import { partyLevel } from "../../systems/index.js";
import { localize, reportError } from "../../text.js";
import {
  cellsBlock,
  fieldBlocks,
  foldBlock,
  type FormBlock,
  named,
  outcomesBlock,
  targetsBlock,
} from "../editors/blocks.js";
import { Fields } from "../forms/fields.js";
import { BUTTONS_PART, type EditorContext, type EditorForm, PageEditor } from "../pages/page-editor.js";
import { worldRules } from "../settings.js";
import { skillChoices } from "../trial/characters.js";
import type { TrialDocument } from "../trial/document.js";
import { dcOf, locks, newLock } from "./pages.js";

const FORM: EditorForm<LockDefinition, LockDefinition> = {
  trial: locks,
  newDraft: newLock,
  schema: lockSchema,
  fieldsOf: (definition) => definition,
  definitionOf: (fields) => fields,
  savesOnStart: "always",
};

function wayBlocks(fields: Fields, definition: LockDefinition, way: Way): FormBlock[] {
  const [terms, own] = [definition[way], fields.within(way)];
  const toggle = fieldBlocks([fields.toggle(way, `TRIALS.LockAllows.${way}`)]);
  if (!terms) return toggle;
  const level = definition.level ?? partyLevel();
  const isUsed = terms.needsTraining || terms.onFail.length > 0;
  return [
    ...toggle,
    cellsBlock([
      own.select("skill", "TRIALS.Form.skill", skillChoices([terms.skill])),
      own.dc("dc", dcOf(definition, way), [], (difficulty) => exactDc(difficulty, level, worldRules())),
      own.number("tries", "TRIALS.Lock.tries", TRIES, { placeholder: localize("TRIALS.Lock.noLimit") }),
    ]),
    foldBlock(own, "more", { label: "TRIALS.Lock.costAndTraining", isUsed }, [
      outcomesBlock(own, "onFail", "TRIALS.Lock.onFail"),
      ...fieldBlocks([own.checkbox("needsTraining", "TRIALS.Lock.needsTraining")]),
    ]),
  ];
}

interface Section {
  id: string;
  label: string;
  blocks: FormBlock[];
}

function formOf(definition: LockDefinition): {
  blocks: FormBlock[];
  ways: Pick<Section, "blocks">[];
  sections: Section[];
} {
  const fields = new Fields(definition);
  const section = (id: string, label: string, blocks: FormBlock[]): Section => ({
    id,
    label: localize(label),
    blocks,
  });
  return {
    blocks: [targetsBlock(fields, "targets", "lockable", "TRIALS.Lock.targets")],
    ways: [wayBlocks(fields, definition, "pick"), wayBlocks(fields, definition, "force")].map((blocks) => ({
      blocks,
    })),
    sections: [
      section("key", "TRIALS.Lock.key", [
        ...fieldBlocks([
          fields.text("key.name", "TRIALS.Lock.keyName", { hint: localize("TRIALS.Lock.keyHint") }),
        ]),
        targetsBlock(fields, "key.items", "treasure", "TRIALS.Lock.keyItems"),
        ...fieldBlocks([fields.checkbox("key.isUsedUp", "TRIALS.Lock.isUsedUp")]),
      ]),
      section("trap", "TRIALS.Lock.trap", [
        targetsBlock(fields, "trap.targets", "hazard", "TRIALS.Lock.traps"),
        ...fieldBlocks([
          fields.select("trap.springs", "TRIALS.Lock.springs", named(TRAP_RULES, "TRIALS.LockTrap.")),
        ]),
      ]),
      section("more", "TRIALS.Form.more", [
        ...fieldBlocks([
          fields.number("level", "TRIALS.Form.level", LEVELS, { placeholder: partyLevel() }),
          fields.checkbox("sharesTries", "TRIALS.Lock.sharesTries"),
        ]),
        outcomesBlock(fields, "onOpen", "TRIALS.Lock.onOpen"),
      ]),
    ],
  };
}

export class LockEditor extends PageEditor<LockDefinition> {
  static override DEFAULT_OPTIONS = {
    classes: ["tnt-lock-editor"],
    window: { title: "TRIALS.Lock.lock", icon: "fa-solid fa-lock" },
    position: { width: 600, height: 740 },
  };

  static PARTS = { settings: { template: template("lock/editor"), scrollable: [""] }, buttons: BUTTONS_PART };

  constructor(page?: TrialDocument) {
    super(FORM, page);
  }

  protected override context(): EditorContext {
    return { ...formOf(this.editor.draft.definition) };
  }

  /** Redrawing for a typed field would lose the GM's place in the next. */
  protected override onChange(control: HTMLInputElement): void {
    if (!this.editor.read() || !control.matches("select, [type=checkbox]")) return;
    this.editor.awaitRedraw();
    this.pendingClick.over.then(() => this.render()).catch(reportError);
  }

  protected override isReady(): boolean {
    return true;
  }
}
