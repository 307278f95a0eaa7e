// What sets off what on the scene that the GM is viewing.
import { MODULE_ID, template } from "../../constants.js";
import { localize, notify, reportError } from "../../text.js";
import { findTrial } from "../trial/features.js";
import { registerActions, runAction, windowActions } from "../ui/actions.js";
import { type RenderOptions, renderOnce } from "../ui/kept-part.js";
import { debounced, onChangesTo, onRefresh } from "../ui/refresh.js";
import { withTemplates } from "../ui/templates.js";
import { type LinkList, listOf, type Picture, pictureOf, shownOf } from "./drawing.js";
import { mendLinks, removeLinks } from "./mending.js";
import { bindNavigation, keepTabStop, markMatches } from "./navigating.js";
import { diagramOf, type DiagramView } from "./view.js";

interface DiagramContext extends foundry.applications.api.ApplicationV2.RenderContext {
  picture?: Picture;
  list?: LinkList;
  empty?: string;
}

/** Besides those whose changes refresh every view. */
const WATCHED = ["Token", "Tile", "AmbientLight", "AmbientSound", "Note", "Macro", "RollTable"];
const FOLLOW_MS = 100;
const ZOOMS = [0.4, 0.55, 0.75, 1, 1.25];

async function openNode(uuid: string): Promise<void> {
  const trial = findTrial(uuid);
  if (trial) return runAction(trial.feature.kind === "hazard" ? "editHazard" : "editTrial", { trial: uuid });
  const document = (await fromUuid(uuid)) as { sheet: { render(options: object): unknown } | null } | null;
  if (document) await document.sheet?.render({ force: true });
  else notify("warn", localize("TRIALS.LinkFault.deleted"));
}

class DiagramWindow extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: `${MODULE_ID}-diagram`,
    classes: ["tnt", "tnt-diagram"],
    window: { title: "TRIALS.Diagram.title", icon: "fa-solid fa-diagram-project", resizable: true },
    // It leaves a strip of the map in view, even on a small screen.
    position: { width: 920, height: 500, top: 16, left: 90 },
    actions: windowActions<DiagramWindow>({
      openNode: (_app, { highlights = "" }) => openNode(highlights),
      mendLink: (app, { end = "" }) => app.#scene && mendLinks(end, app.#scene, app.element),
      removeLink: (app, { end = "" }) => app.#scene && removeLinks(end, app.#scene),
      showForm: (app, { form }) => app.#showAs(form === "list"),
      zoomDiagram: (app, { by }) => app.#zoomBy(Number(by)),
      nextBroken: (app) => app.#goToBroken(),
    }),
  };

  static PARTS = {
    tools: { template: template("diagram/tools") },
    body: { template: template("diagram/body"), scrollable: [".tnt-picture", ".tnt-link-list"] },
  };

  #scene: Scene | undefined;
  #view: DiagramView = { nodes: [], edges: [] };
  #fingerprint = "";
  #isList = false;
  #visits = 0;
  #zoom = 1;

  /** True if anything that it shows has changed. */
  #read(): boolean {
    this.#scene = game.scenes.current ?? undefined;
    this.#view = this.#scene ? diagramOf(this.#scene) : { nodes: [], edges: [] };
    const before = this.#fingerprint;
    this.#fingerprint = JSON.stringify([this.#scene?.name, this.#view]);
    return before !== this.#fingerprint;
  }

  follow(): void {
    if (this.element?.isConnected && this.#read()) this.render().catch(reportError);
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    renderOnce("tools", options);
  }

  protected override async _prepareContext({ isFirstRender }: RenderOptions): Promise<DiagramContext> {
    if (isFirstRender) this.#read();
    if (this.#view.nodes.length === 0)
      return { empty: localize(this.#scene ? "TRIALS.Diagram.empty" : "TRIALS.Diagram.noScene") };
    const shown = shownOf(this.#view);
    return this.#isList ? { list: listOf(shown) } : { picture: pictureOf(shown) };
  }

  protected override async _onFirstRender(): Promise<void> {
    bindNavigation(this.element);
    this.#zoomBy(0);
    this.element.addEventListener("input", () => {
      markMatches(this.element)?.scrollIntoView({ block: "nearest", inline: "center" });
      keepTabStop(this.element);
    });
  }

  /** The tools stay in place, so that the search keeps its caret and a screen reader hears the count change. */
  protected override async _onRender(): Promise<void> {
    const { element } = this;
    const say = (selector: string, text: string): void => {
      const part = element.querySelector(selector);
      if (part && part.textContent !== text) part.textContent = text;
    };
    const count = this.#view.edges.filter(({ isBroken }) => isBroken).length;
    say(".tnt-title", this.#scene?.name ?? localize("TRIALS.Diagram.title"));
    say("[role=status]", localize(count > 0 ? "TRIALS.Diagram.broken" : "TRIALS.Diagram.sound", { count }));
    element.querySelector("[data-action=nextBroken]")?.toggleAttribute("hidden", count === 0);
    for (const button of element.querySelectorAll<HTMLElement>("[data-form]"))
      button.ariaPressed = String((button.dataset.form === "list") === this.#isList);
    for (const button of element.querySelectorAll("[data-by]"))
      button.toggleAttribute("disabled", this.#isList);
    markMatches(element);
    keepTabStop(element);
  }

  #zoomBy(steps: number): void {
    const zoom = ZOOMS[ZOOMS.indexOf(this.#zoom) + steps] ?? this.#zoom;
    const picture = this.element.querySelector(".tnt-picture");
    const [left = 0, top = 0] = [picture?.scrollLeft, picture?.scrollTop];
    this.element.style.setProperty("--tnt-zoom", String(zoom));
    if (zoom !== this.#zoom) picture?.scrollTo((left * zoom) / this.#zoom, (top * zoom) / this.#zoom);
    this.#zoom = zoom;
  }

  async #showAs(isList: boolean): Promise<void> {
    this.#isList = isList;
    await this.render();
  }

  #goToBroken(): void {
    const search = this.element.querySelector("input");
    if (search) search.value = "";
    markMatches(this.element);
    const buttons = this.element.querySelectorAll<HTMLElement>("[data-style=broken] [data-action=mendLink]");
    const button = buttons[this.#visits++ % buttons.length];
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: "center", inline: "center" });
  }
}

let diagram: DiagramWindow | undefined;

/** Nothing listens until it has first been opened. */
function create(): DiagramWindow {
  const created = new DiagramWindow();
  const follow = debounced(() => created.follow(), FOLLOW_MS);
  onRefresh(follow);
  onChangesTo(WATCHED, follow);
  Hooks.on("canvasReady", follow);
  return created;
}

export function registerDiagram(): void {
  registerActions({ openDiagram: () => game.user.isGM && (diagram ??= create()).render({ force: true }) });
}
