// Some systems refuse a module's Item types. There the library and placed hazards work without Items.
import { MODULE_ID } from "../../constants.js";
import type { HazardKind } from "../../core/hazard/definition.js";
import { hidesItemTypes } from "../../systems/pf2e/item-shim.js";
import { localize, messageOf, notify, reportError } from "../../text.js";
import { bindActions, registerActions } from "../ui/actions.js";
import { renderPanel } from "../ui/templates.js";
import { DEFAULT_ICONS, ITEM_TYPES } from "./models.js";

let refusal: string | null = null;

export function canMakeItems(): boolean {
  return refusal === null;
}

/** dnd4e needs `system`, and pf2e's default image does not exist for our types. */
function itemData(kind: HazardKind): Item.CreateData {
  const name = localize(`TYPES.Item.${ITEM_TYPES[kind]}`);
  return { name, type: ITEM_TYPES[kind], img: DEFAULT_ICONS[kind], system: {} };
}

function probe(): void {
  try {
    new Item.implementation(itemData("trap"));
  } catch (error) {
    refusal = messageOf(error);
  }
}

async function warnOnce(): Promise<void> {
  const version = `${game.system.id} ${game.system.version}`;
  if (refusal === null || !game.user.isActiveGM || game.settings.get(MODULE_ID, "itemsRefusedBy") === version)
    return;
  notify("warn", localize("TRIALS.Hazard.itemsRefused", { system: game.system.title, cause: refusal }));
  await game.settings.set(MODULE_ID, "itemsRefusedBy", version);
}

export async function createItem(kind: HazardKind): Promise<void> {
  const item = await Item.implementation.create(itemData(kind));
  await item?.sheet?.render(true);
}

async function addCreateButtons(directory: HTMLElement): Promise<void> {
  if (!game.user.isGM || !hidesItemTypes() || !canMakeItems()) return;
  const html = await renderPanel({ template: "hazard/create-buttons", context: {} });
  if (directory.querySelector(".tnt-create")) return;
  directory.querySelector(".header-actions")?.insertAdjacentHTML("afterend", html);
  const buttons = directory.querySelector<HTMLElement>(".tnt-create");
  if (buttons) bindActions(buttons);
}

export function registerItemSupport(): void {
  game.settings.register(MODULE_ID, "itemsRefusedBy", {
    scope: "world",
    config: false,
    type: String,
    default: "",
  });
  registerActions({ createTrap: () => createItem("trap"), createHazard: () => createItem("hazard") });
  Hooks.once("setup", probe);
  Hooks.once("ready", () => void warnOnce().catch(reportError));
  Hooks.on("renderItemDirectory", (_directory, element) => void addCreateButtons(element).catch(reportError));
}
