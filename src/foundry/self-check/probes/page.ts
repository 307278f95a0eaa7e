// What we rely on in Foundry's page and interface.
import { MODULE_ID, modulePath, template } from "../../../constants.js";
import { valueAt } from "../../../systems/actor-data.js";
import { boxesOf, NEIGHBOURS, place } from "../../spotlight/placing.js";
import { registerActions } from "../../ui/actions.js";
import { expectWhisperedCard } from "../job/trap.js";
import { expectSame, fail, listening, present, presentSoon } from "../support/expect.js";
import type { Scratch } from "../support/scratch.js";
import type { SelfCheckStep } from "../support/step.js";
import { rowBecomesText } from "./drops.js";
import { hotbarHasSlots } from "./hotbar.js";
import { partIsKept } from "./kept-part.js";

const GENERATIONS = [13, 14];

function knownVersion(): void {
  const { generation } = game.release;
  if (!GENERATIONS.includes(generation)) fail("TRIALS.SelfCheck.Cause.version", { generation });
}

function stylesLoaded(): void {
  const colour = window.getComputedStyle(document.body).getPropertyValue("--tnt-success");
  present("--tnt-success", colour || null);
}

/** The puzzle maker would fall back on the page without a word, so this starts a worker of its own. */
async function workerStarts(): Promise<void> {
  const path = modulePath("dist/worker.js");
  const worker = new Worker(path, { type: "module" });
  try {
    const report = await new Promise<object | null>((resolve) => {
      worker.onerror = () => resolve(null);
      worker.onmessage = ({ data }: MessageEvent<object>) => "progress" in data || resolve(data);
      worker.postMessage({ kind: "number-grid", size: 4, seed: 1 });
    });
    if (!report) fail("TRIALS.SelfCheck.Cause.noWorker", { path });
    expectSame("refusal", valueAt(report, "refusal"), undefined);
  } finally {
    worker.terminate();
  }
}

/** Our templates come inside our scripts, and the server has no file by their names. */
async function templateInHandlebars(): Promise<void> {
  const { getTemplate, renderTemplate } = foundry.applications.handlebars;
  const name = `tnt/${foundry.utils.randomID()}`;
  const compiled = Handlebars.compile("{{this.word}}");
  Handlebars.registerPartial(name, compiled);
  try {
    expectSame("getTemplate", (await getTemplate(name)) === compiled, true);
    expectSame("renderTemplate", await renderTemplate(name, { word: "here" }), "here");
    // The build compiled this one, with its own copy of Handlebars.
    const drawBuilt = Handlebars.partials[template("forms/options")] as Handlebars.TemplateDelegate;
    const drawn = drawBuilt({ choices: [{ value: "a", label: "b" }] }).trim();
    expectSame("Handlebars.template", drawn, '<option value="a" >b</option>');
  } finally {
    Handlebars.unregisterPartial(name);
  }
}

/** Traps are painted in a worker, on a canvas that the page hands over, unless Foundry's own setting forbids motion. */
function effectsCanPlay(): void {
  expectSame(
    "typeof core.photosensitiveMode",
    typeof game.settings.get("core", "photosensitiveMode"),
    "boolean",
  );
  const context = document.createElement("canvas").transferControlToOffscreen().getContext("2d");
  expectSame("typeof context.reset", typeof context?.reset, "function");
}

function sidebarTab(): void {
  expectSame(
    "ui.trials.rendered",
    valueAt(present("ui.trials", valueAt(ui, "trials") as object), "rendered"),
    true,
  );
  present('[data-tab="trials"]', ui.sidebar.element.querySelector('button[data-tab="trials"]'));
}

/** Each tab is shown and measured with no wait between, so the screen never changes. */
function sidebarHeight(): void {
  const { sidebar } = ui;
  const [wasExpanded, wasOn] = [sidebar.expanded, sidebar.tabGroups.primary ?? "chat"];
  const tab = present("ui.trials.element", valueAt(ui, "trials.element") as HTMLElement | undefined);
  const list = present(".tnt-groups", tab.querySelector(".tnt-groups"));
  const filler = list.appendChild(document.createElement("div"));
  Object.assign(filler.style, { flex: "none", height: "300vh" });
  try {
    sidebar.expand();
    sidebar.changeTab("trials", "primary");
    const overhang = Math.round(tab.getBoundingClientRect().bottom - window.innerHeight);
    if (overhang > 0) fail("TRIALS.SelfCheck.Cause.tabTooTall", { overhang });
    if (list.clientHeight === 0 || list.scrollHeight <= list.clientHeight)
      fail("TRIALS.SelfCheck.Cause.tabStuck");
    sidebar.changeTab("chat", "primary");
    if (tab.offsetHeight > 0) fail("TRIALS.SelfCheck.Cause.tabShows");
  } finally {
    filler.remove();
    sidebar.changeTab(wasOn, "primary");
    if (!wasExpanded) sidebar.collapse();
  }
}

/** Our tab is drawn only while it is in sight, so it must hear when it comes into sight. */
function sidebarHooks(): void {
  const { sidebar } = ui;
  const [wasExpanded, wasOn] = [sidebar.expanded, sidebar.tabGroups.primary ?? "chat"];
  const heard = new Set<string>();
  const hooks = ["changeSidebarTab", "collapseSidebar"] as const;
  sidebar.changeTab("chat", "primary");
  sidebar.collapse();
  const ids = hooks.map((hook) => [hook, Hooks.on(hook, () => void heard.add(hook))] as const);
  try {
    sidebar.changeTab("trials", "primary");
    sidebar.expand();
    expectSame("ui.trials.active", valueAt(ui, "trials.active"), true);
    expectSame("ui.sidebar.expanded", sidebar.expanded, true);
    for (const hook of hooks) expectSame(hook, heard.has(hook), true);
  } finally {
    for (const [hook, id] of ids) Hooks.off(hook, id);
    sidebar.changeTab(wasOn, "primary");
    if (!wasExpanded) sidebar.collapse();
  }
}

function overlaps(a: DOMRect, b: DOMRect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** A blank band is placed and measured with no wait between, so nobody sees it. */
function spotlightPlace(): void {
  const band = document.body.appendChild(document.createElement("section"));
  band.className = "tnt tnt-spotlight";
  Object.assign(band.style, { height: "20vh", maxWidth: "none", pointerEvents: "auto", animation: "none" });
  try {
    place(band);
    const box = band.getBoundingClientRect();
    for (const [name, what] of Object.entries(NEIGHBOURS)) {
      if (valueAt(ui, `${name}.rendered`)) present(what, document.querySelector(what));
      if (boxesOf(what).some((other) => overlaps(box, other)))
        fail("TRIALS.SelfCheck.Cause.bandCovers", { what });
    }
    const stack = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const isBehindMap = stack.slice(0, stack.indexOf(band)).some((one) => one.matches("#board, #hud"));
    if (!stack.includes(band) || isBehindMap) fail("TRIALS.SelfCheck.Cause.bandUnseen");
  } finally {
    band.remove();
  }
}

/** An action that is not in a window's own table must reach its `_onClickAction`. */
function sharedAction(): void {
  let presses = 0;
  registerActions({ countPress: () => presses++ });
  const tab = present("ui.trials.element", valueAt(ui, "trials.element") as HTMLElement | undefined);
  const button = tab.appendChild(document.createElement("button"));
  button.dataset.action = "countPress";
  button.click();
  button.remove();
  expectSame("_onClickAction", presses, 1);
}

/** Another module may extend ours, but not replace it. */
function doorControl(): void {
  let candidate: unknown = CONFIG.Canvas.doorControlClass;
  while (typeof candidate === "function" && candidate.name !== "TrialDoorControl")
    candidate = Object.getPrototypeOf(candidate);
  if (typeof candidate !== "function")
    fail("TRIALS.SelfCheck.Cause.doorControl", { name: CONFIG.Canvas.doorControlClass.name });
  const inherited = valueAt(Object.getPrototypeOf(candidate.prototype) as object, "_onMouseDown");
  expectSame("typeof DoorControl#_onMouseDown", typeof inherited, "function");
}

async function chatHook(scratch: Scratch): Promise<void> {
  const { uuid } = scratch.get("challenge");
  const message = await expectWhisperedCard(scratch.get("challenge"));
  let drawn: HTMLElement | undefined;
  const keep = (rendered: ChatMessage, html: HTMLElement): void => {
    if (rendered === message) drawn = html;
  };
  await listening("renderChatMessageHTML", keep, () => message.renderHTML());
  const html = present("renderChatMessageHTML", drawn);
  await presentSoon(".tnt-card[data-trial]", () => html.querySelector(`.tnt-card[data-trial="${uuid}"]`));
}

function privateRoll(scratch: Scratch): void {
  const { blind, whisper } = scratch.get("rollCard");
  expectSame("message.blind", blind, true);
  expectSame("message.whisper.length > 0", whisper.length > 0, true);
}

/** Another module may have put its own class of message in place of ours. This one is not stored. */
async function rollForWitnesses(): Promise<void> {
  const [other, roll] = [foundry.utils.randomID(), await new Roll("1d20").evaluate()];
  const flags = { [MODULE_ID]: { wasPublic: true } };
  const data = { author: other, whisper: [other], rolls: [JSON.stringify(roll)], flags };
  expectSame("ChatMessage#visible", new CONFIG.ChatMessage.documentClass(data as never).visible, false);
}

function subTypes(): void {
  const declared: object = present("module.documentTypes", game.modules.get(MODULE_ID)?.documentTypes);
  for (const [documentName, types] of Object.entries(declared) as ["Item", object][]) {
    for (const type of Object.keys(types).map((name) => `${MODULE_ID}.${name}`)) {
      const known: string[] = game.documentTypes[documentName];
      expectSame(`game.documentTypes.${documentName}.includes("${type}")`, known.includes(type), true);
      present(`CONFIG.${documentName}.dataModels["${type}"]`, CONFIG[documentName].dataModels[type]);
    }
  }
}

export const PAGE_PROBES: SelfCheckStep[] = [
  { name: "TRIALS.SelfCheck.Step.version", run: knownVersion },
  { name: "TRIALS.SelfCheck.Step.styles", run: stylesLoaded },
  { name: "TRIALS.SelfCheck.Step.templates", run: templateInHandlebars },
  { name: "TRIALS.SelfCheck.Step.worker", run: workerStarts },
  { name: "TRIALS.SelfCheck.Step.effects", run: effectsCanPlay },
  { name: "TRIALS.SelfCheck.Step.sidebarTab", run: sidebarTab },
  { name: "TRIALS.SelfCheck.Step.sidebarHeight", run: sidebarHeight },
  { name: "TRIALS.SelfCheck.Step.sidebarHooks", run: sidebarHooks },
  { name: "TRIALS.SelfCheck.Step.spotlight", run: spotlightPlace },
  { name: "TRIALS.SelfCheck.Step.sharedAction", run: sharedAction },
  { name: "TRIALS.SelfCheck.Step.keptPart", run: partIsKept },
  { name: "TRIALS.SelfCheck.Step.hotbar", run: hotbarHasSlots },
  { name: "TRIALS.SelfCheck.Step.drops", run: rowBecomesText },
  { name: "TRIALS.SelfCheck.Step.doorControl", run: doorControl },
  { name: "TRIALS.SelfCheck.Step.chatHook", run: chatHook },
  { name: "TRIALS.SelfCheck.Step.privateRoll", run: privateRoll },
  { name: "TRIALS.SelfCheck.Step.rollForWitnesses", run: rollForWitnesses },
  { name: "TRIALS.SelfCheck.Step.subTypes", run: subTypes },
];
