import { template } from "../../constants.js";
import { localize, reportError } from "../../text.js";
import { features, type SidebarPanel } from "../trial/features.js";
import { SIDEBAR_GROUPS } from "../trial/sidebar-groups.js";
import { onSharedAction, registerActions } from "../ui/actions.js";
import { loadFeatures } from "../ui/loading.js";
import { watch } from "../ui/refresh.js";
import { type Panel, renderPanel, withTemplates } from "../ui/templates.js";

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

interface TabContents {
  notices: string[];
  isGm: boolean;
  tools: SidebarTool[];
  groups: { id: string; label: string; panels: string[] }[];
}

function sidebarPanels(): SidebarPanel[] {
  return features.flatMap((feature) => feature.sidebarPanels());
}

function notices(): Panel[] {
  return sidebarNotices.flatMap((notice) => notice());
}

async function tabContents(): Promise<TabContents> {
  const panels = sidebarPanels();
  const groups = await Promise.all(
    SIDEBAR_GROUPS.map(async (id) => ({
      id,
      label: localize(`TRIALS.Group.${id}`),
      panels: await Promise.all(panels.filter(({ group }) => group === id).map(renderPanel)),
    })),
  );
  const isGm = game.user.isGM;
  return {
    isGm,
    notices: await Promise.all(notices().map(renderPanel)),
    tools: isGm ? sidebarTools : [],
    groups: groups.filter((group) => group.panels.length > 0),
  };
}

/** Its pop-out is a second instance, so it keeps no state of its own. */
class TrialsTab extends withTemplates(AbstractSidebarTab) {
  static override tabName = TAB_NAME;

  static override DEFAULT_OPTIONS = {
    classes: ["tnt", "tnt-tab", "directory", "flexcol"],
    window: { title: "TRIALS.title", icon: TAB_ICON },
  };

  static PARTS = { tab: { template: template("sidebar/tab"), scrollable: [".tnt-groups"] } };

  protected override async _prepareContext(): Promise<TabContext> {
    return { user: game.user, ...(await tabContents()) };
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
function dockedTab(): TrialsTab | undefined {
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
  watch(
    () => [notices(), sidebarPanels()],
    () => dockedTab()?.render(),
  );
}
