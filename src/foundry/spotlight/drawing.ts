// Puts the band on the page. It is patched in place, so that pieces slide, and scroll and focus are kept.
import morphdom from "morphdom";
import { MODULE_ID } from "../../constants.js";
import { localize } from "../../text.js";
import { enrich } from "../trial/document.js";
import type { PromptPanel, SpotlightScene } from "../trial/features.js";
import { bindActions, runAction } from "../ui/actions.js";
import { type Panel, renderPanel } from "../ui/templates.js";
import { noteFocus } from "../ui/view-state.js";
import { followInterface, place } from "./placing.js";
import { shareScreen } from "../ui/below-spotlight.js";

export interface Showing {
  scenes: SpotlightScene[];
  scene: SpotlightScene | undefined;
  choices: PromptPanel | undefined;
  prompts: PromptPanel[];
  isFolded: boolean;
  isAsking: boolean;
  /** Something is asked of this user, who has put it aside. */
  isAside: boolean;
}

const FINALE_HUES = { victory: 85, partial: 235, defeat: 25 };

let band: HTMLElement | undefined;
let drawings = 0;
let described = { source: "", html: "" };

/** Ours are on a tile, which the band takes off to give them its own colour. */
export function isOurIcon(picture: string): boolean {
  return picture.includes(`${MODULE_ID}/dist/icons/`);
}

function createBand(): HTMLElement {
  const element = Object.assign(document.createElement("section"), {
    id: `${MODULE_ID}-spotlight`,
    className: "tnt tnt-spotlight",
    ariaLabel: localize("TRIALS.Spotlight.title"),
  });
  // A button that was clicked is let go, or Space would press it again.
  element.addEventListener("pointerup", ({ target }) => (target as Element).closest("button")?.blur());
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !element.hasAttribute("data-asking")) return;
    event.stopPropagation();
    runAction("putAside");
  });
  bindActions(element);
  followInterface(element);
  shareScreen(element);
  return element;
}

async function descriptionOf({ description: source = "" }: SpotlightScene): Promise<string> {
  if (source !== described.source) described = { source, html: await enrich(source, false) };
  return described.html;
}

async function sceneContext(
  scene: SpotlightScene,
  isFolded: boolean,
): Promise<SpotlightScene & { isIcon: boolean; body?: string }> {
  const { template, context, strip, picture, party } = scene;
  const body: Panel | undefined = isFolded
    ? strip
    : { template, context: { ...context, description: await descriptionOf(scene) } };
  return {
    ...scene,
    isIcon: isOurIcon(picture),
    body: body && (await renderPanel(body)),
    party: party.map((member) => ({
      ...member,
      label: [
        localize(`TRIALS.Spotlight.${member.status}`, { name: member.name }),
        ...(member.result ? [localize(`TRIALS.Result.${member.result}`)] : []),
      ].join(", "),
    })),
  };
}

async function htmlOf({ scenes, scene, choices, prompts, ...flags }: Showing): Promise<string> {
  const tabs = scenes.map(({ id, name, choices }) => ({
    ...{ id, name, isShown: id === scene?.id },
    isAsking: (choices?.keys.length ?? 0) > 0,
  }));
  const context = {
    ...flags,
    tabs: tabs.length > 1 ? tabs : [],
    scene: scene && (await sceneContext(scene, flags.isFolded)),
    choices: choices && (await renderPanel(choices)),
    prompts: await Promise.all(prompts.map(renderPanel)),
  };
  return renderPanel({ template: "spotlight/band", context });
}

function keepFoldOpen(now: HTMLElement, next: HTMLElement): boolean {
  if (now.dataset.fold && now.dataset.fold === next.dataset.fold)
    next.toggleAttribute("open", now.hasAttribute("open"));
  return !now.isEqualNode(next);
}

export async function drawBand(showing: Showing): Promise<void> {
  const drawing = ++drawings;
  const { scene, prompts, isAside, isAsking } = showing;
  if (!scene && prompts.length === 0 && !isAside) {
    band?.replaceChildren();
    return band?.remove();
  }
  const html = await htmlOf(showing);
  if (drawing !== drawings) return;

  band ??= createBand();
  if (!band.isConnected) document.body.append(band);
  place(band);
  const restoreFocus = noteFocus(band);
  morphdom(band, `<section>${html}</section>`, { childrenOnly: true, onBeforeElUpdated: keepFoldOpen });
  band.toggleAttribute("data-asking", isAsking);
  band.style.setProperty(
    "--tnt-hue",
    scene ? String(scene.finale ? FINALE_HUES[scene.finale.kind] : scene.hue) : null,
  );
  restoreFocus();
}
