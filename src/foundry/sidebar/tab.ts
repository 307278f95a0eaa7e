import { template } from "../../constants.js";
import { reportError } from "../../text.js";
import { SIDEBAR_GROUPS } from "../trial/sidebar-groups.js";
import { onSharedAction, registerActions } from "../ui/actions.js";
import { loadFeatures } from "../ui/loading.js";
import { type Panel, withTemplates } from "../ui/templates.js";

const { AbstractSidebarTab } = foundry.applications.sidebar;

const TAB_NAME = "trials";
const TAB_ICON = "fa-solid fa-dungeon";

type TabContext = foundry.applications.sidebar.AbstractSidebarTab.RenderContext;

interface SidebarTool {
  action: string;
  label: string;
  icon: string;
  /** What it puts on the map, if it can be dragged there. */
  places?: string;
}

/** The GM's buttons at the top of the tab. */
export const sidebarTools: SidebarTool[] = [];

/** Each gives what stands above the trials, for as long as it needs an answer. */
export const sidebarNotices: (() => Panel[])[] = [];

/** The features draw the list of trials. */
export const sidebarBody = { draw: async () => ({ html: "", isEmpty: true }) };

const SCROLLERS = [".tnt-groups", ...SIDEBAR_GROUPS.map((id) => `[data-tnt-group="${id}"] > .tnt-scroll`)];

/** Its pop-out is a second instance, so it keeps no state of its own. */
class TrialsTab extends withTemplates(AbstractSidebarTab) {
  static override tabName = TAB_NAME;

  static override DEFAULT_OPTIONS = {
    classes: ["tnt", "tnt-tab", "directory", "flexcol"],
    window: { title: "TRIALS.title", icon: TAB_ICON },
  };

  static PARTS = { tab: { template: template("sidebar/tab"), scrollable: SCROLLERS } };

  protected override async _prepareContext(): Promise<TabContext> {
    const { isGM: isGm } = game.user;
    const contents = { isGm, tools: isGm ? sidebarTools : [], ...(await sidebarBody.draw()) };
    return { user: game.user, ...contents };
  }

  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    onSharedAction(event, button);
  }

  protected override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    if (!this.isPopout) return;
    // It may have grown past the bottom of the screen.
    this.setPosition({});
    loadFeatures().catch(reportError);
  }

  protected override _onActivate(): void {
    super._onActivate();
    loadFeatures().catch(reportError);
  }
}

/** Foundry makes `ui[name]` from `CONFIG.ui[name]`; the typings know only core's own names. */
export function dockedTab(): TrialsTab | undefined {
  return (ui as unknown as Record<string, TrialsTab | undefined>)[TAB_NAME];
}

export function showSidebar(): void {
  ui.sidebar.expand();
  dockedTab()?.activate();
}

export function registerSidebar(): void {
  Object.assign(CONFIG.ui, { [TAB_NAME]: TrialsTab });

  // The typings describe TABS wrongly: it is a record of tab descriptors, in button order.
  const tabs = CONFIG.ui.sidebar.TABS as unknown as Record<string, object | undefined>;
  const { settings } = tabs;
  delete tabs.settings;
  tabs[TAB_NAME] = { tooltip: "TRIALS.title", icon: TAB_ICON };
  if (settings) tabs.settings = settings;

  registerActions({ showSidebar, popOutSidebar: () => dockedTab()?.renderPopout() });
}
