import { template } from "../../constants.js";
import { SURGE_COST, surgeCost, WIDEST_GAP } from "../../core/boons/rules.js";
import { type Power, powerSchema } from "../../core/boons/state.js";
import { check } from "../../core/schema.js";
import { extras } from "../../systems/extras/index.js";
import { localize, notify, reportError } from "../../text.js";
import { chooseTarget } from "../editors/picker.js";
import { askQuestions, confirm } from "../forms/dialogs.js";
import { windowActions } from "../ui/actions.js";
import { keepingViewState } from "../ui/view-state.js";
import { heroStatusOf } from "./heroes.js";
import { options } from "./options.js";
import { sendToPartyOrWarn } from "./record.js";
import { classPowers, powerOf, warningsAbout } from "./surges.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface Named {
  name: string;
  level: number | null;
  lasts: boolean;
}

interface SurgeContext extends foundry.applications.api.ApplicationV2.RenderContext {
  isHarder: boolean;
  costs: { value: number; isChosen: boolean }[];
  powers: (Power & { isTicked: boolean; cost: number | false; isBeyond: boolean })[];
}

/** The GM ticks one power to grant it, or several to offer a choice. */
class SurgeWindow extends keepingViewState(HandlebarsApplicationMixin(ApplicationV2)) {
  static override DEFAULT_OPTIONS = {
    classes: ["tnt", "tnt-surge-window"],
    window: { icon: "fa-solid fa-bolt" },
    position: { width: 480 },
    actions: windowActions<SurgeWindow>({
      choosePower: (app) => app.#choose(),
      namePower: (app) => app.#nameOne(),
      grantSurge: (app) => app.#offer(),
    }),
  };

  static override PARTS = { surge: { template: template("boons/surge"), scrollable: [".tnt-powers"] } };

  readonly #actor: Actor;
  readonly #powers: Power[];
  readonly #ticked = new Set<Power>();
  #cost = SURGE_COST.min;

  constructor(actor: Actor, powers: Power[]) {
    super({ window: { title: localize("TRIALS.Party.surgeFor", { name: actor.name }) } });
    this.#actor = actor;
    this.#powers = powers;
  }

  protected override async _prepareContext(): Promise<SurgeContext> {
    const rule = options().powerSurges;
    const isHarder = rule === "harder";
    return {
      isHarder,
      costs: [1, 2, 3].map((value) => ({ value, isChosen: value === this.#cost })),
      powers: this.#powers.map((power) => ({
        ...power,
        isTicked: this.#ticked.has(power),
        cost: isHarder && surgeCost(rule, power.gap, this.#cost),
        isBeyond: isHarder && power.gap > WIDEST_GAP,
      })),
    };
  }

  protected override async _onFirstRender(): Promise<void> {
    const { element } = this;
    element.addEventListener("change", ({ target }) => this.#onChange(target as HTMLInputElement));
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => this.#onDrop(event).catch(reportError));
  }

  #onChange({ dataset, checked, value }: HTMLInputElement): void {
    const power = this.#powers[Number(dataset.power)];
    if (!power) this.#cost = Number(value);
    else if (checked) this.#ticked.add(power);
    else this.#ticked.delete(power);
  }

  async #add(power: Power): Promise<void> {
    if (!this.#powers.includes(power)) this.#powers.unshift(power);
    this.#ticked.add(power);
    await this.render();
  }

  async #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
      uuid?: string;
    };
    await this.#addItem(uuid);
  }

  async #choose(): Promise<void> {
    const chosen = await chooseTarget("powerSurge", { asker: this.element });
    if (chosen) await this.#addItem(chosen.uuid);
  }

  async #addItem(uuid: string | undefined): Promise<void> {
    const item: unknown = uuid ? await fromUuid(uuid) : null;
    if (item instanceof Item && extras().isPower(item))
      await this.#add(powerOf(this.#actor, item, this.#powers));
    else notify("warn", localize("TRIALS.Party.dropPower"));
  }

  async #nameOne(): Promise<void> {
    const own = heroStatusOf(this.#actor).hero.level;
    const powerFrom = ({ name, level, lasts }: Named): Power => ({
      uuid: null,
      name: name.trim(),
      level: level ?? own,
      gap: Math.max(0, (level ?? own) - own),
      lasts,
    });
    const answers = await askQuestions<Named>(
      localize("TRIALS.Party.nameOne"),
      [
        { name: "name", label: "TRIALS.Form.name", type: "text" },
        { name: "level", label: "TRIALS.Form.level", type: "number", value: own + 1 },
        { name: "lasts", label: "TRIALS.Party.lastsMinute", type: "checkbox", value: false },
      ],
      // The gap has no field, and is sound whenever the level is.
      (typed) => check(powerSchema, { ...powerFrom(typed), gap: 0 }),
    );
    if (answers) await this.#add(powerFrom(answers));
  }

  async #offer(): Promise<void> {
    const offer = { powers: this.#powers.filter((power) => this.#ticked.has(power)), cost: this.#cost };
    if (offer.powers.length === 0) return notify("warn", localize("TRIALS.Party.tickOne"));
    const warnings = warningsAbout(this.#actor, offer);
    const question = [...warnings, localize("TRIALS.Party.grantAnyway")].join(" ");
    if (warnings.length > 0 && !(await confirm("TRIALS.Outcome.powerSurge", question))) return;
    if (await sendToPartyOrWarn({ type: "offerSurge", actor: this.#actor.uuid, ...offer }))
      await this.close();
  }
}

export async function openSurgeWindow(actor: Actor): Promise<void> {
  await new SurgeWindow(actor, await classPowers(actor)).render({ force: true });
}
