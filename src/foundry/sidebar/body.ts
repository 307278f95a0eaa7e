// What the sidebar lists, and when it is drawn.
import { localize, reportError } from "../../text.js";
import { type Brief, features, type SidebarPanel } from "../trial/features.js";
import { recentTrials } from "../trial/history.js";
import { SIDEBAR_GROUPS, type SidebarGroup } from "../trial/sidebar-groups.js";
import { viewsReleased, watch } from "../ui/refresh.js";
import { type Panel, renderPanel } from "../ui/templates.js";
import { makeRowsDraggable, registerRowDragging } from "./dragging.js";
import { briefOf, registerHistory } from "./history-window.js";
import { dockedTab, sidebarBody, sidebarNotices } from "./tab.js";
import { registerTables, tablePanels } from "./tables.js";

/** With more rows than this, a group folds each to a line. */
const ROWS_UNFOLDED: Partial<Record<SidebarGroup, number>> = { running: 2, finished: 1, scene: 4 };

/** With more rows than this, a group draws the panels only of those that the user has opened. */
const ROWS_DRAWN = 8;

/** Their UUIDs. */
const unfolded = new Set<string>();
let lastPanels: SidebarPanel[] = [];

interface Row {
  panel?: Panel;
  brief?: Brief;
  isOpen?: boolean;
}

interface Group {
  id: SidebarGroup;
  rows: Row[];
}

interface DrawnGroup {
  id: SidebarGroup;
  label: string;
  rows: (Omit<Row, "panel"> & { html?: string })[];
}

/** The last to end comes first, whatever its feature, and one that ended long ago is left to the history. */
function justEnded(panels: SidebarPanel[]): SidebarPanel[] {
  return recentTrials().flatMap((trial) => {
    const panel = panels.find(({ brief }) => brief?.uuid === trial.document.uuid);
    return panel ? { ...panel, brief: briefOf(trial) } : [];
  });
}

/** The first row of the top group starts open. What has just ended gives way to what is running. */
function rowsOf(id: SidebarGroup, panels: SidebarPanel[], isAnyRunning: boolean): Row[] {
  const foldable = panels.filter(({ brief }) => brief);
  const isCrowded = foldable.length > (ROWS_UNFOLDED[id] ?? Infinity) || (id === "finished" && isAnyRunning);
  const isTop = id === (isAnyRunning ? "running" : "finished");
  const first = foldable.find(({ needsAttention }) => !needsAttention);
  return panels.map((panel) => {
    const { template, context, brief, needsAttention } = panel;
    if (!isCrowded || !brief || needsAttention) return { panel: { template, context } };
    const isOpen = isTop && panel === first;
    const isDrawn = foldable.length <= ROWS_DRAWN || isOpen || unfolded.has(brief.uuid);
    return { brief, isOpen, ...(isDrawn && { panel: { template, context } }) };
  });
}

function read(): { notices: Panel[]; groups: Group[] } {
  const panels = [...features.flatMap((feature) => feature.sidebarPanels()), ...tablePanels()];
  lastPanels = panels;
  const isAnyRunning = panels.some(({ group }) => group === "running");
  const groups = SIDEBAR_GROUPS.map((id) => {
    const own = panels.filter(({ group }) => group === id);
    return { id, rows: rowsOf(id, id === "finished" ? justEnded(own) : own, isAnyRunning) };
  });
  return {
    notices: sidebarNotices.flatMap((notice) => notice()),
    groups: groups.filter(({ rows }) => rows.length > 0),
  };
}

async function drawGroup({ id, rows }: Group): Promise<DrawnGroup> {
  const drawn = rows.map(async ({ panel, ...fold }) => ({
    ...fold,
    html: panel && (await renderPanel(panel)),
  }));
  return { id, label: localize(`TRIALS.Group.${id}`), rows: await Promise.all(drawn) };
}

/** What has just been read and found to differ, for the drawing that follows. */
let justRead: ReturnType<typeof read> | undefined;

async function draw(): Promise<{ html: string; isEmpty: boolean }> {
  const { notices, groups } = justRead ?? read();
  justRead = undefined;
  const context = {
    notices: await Promise.all(notices.map(renderPanel)),
    groups: await Promise.all(groups.map(drawGroup)),
  };
  return { html: await renderPanel({ template: "trial/groups", context }), isEmpty: groups.length === 0 };
}

function onToggle({ target }: Event): void {
  const row = target as HTMLElement;
  if (row.matches(".tnt-brief[open]")) fillRow(row).catch(reportError);
}

async function fillRow(row: HTMLElement): Promise<void> {
  const uuid = row.dataset.trial ?? "";
  unfolded.add(uuid);
  const panel = lastPanels.find(({ brief }) => brief?.uuid === uuid);
  const isEmpty = (): boolean => row.childElementCount === 1;
  const html = panel && isEmpty() && (await renderPanel(panel));
  if (!html || !isEmpty()) return;
  row.insertAdjacentHTML("beforeend", html);
  makeRowsDraggable(row);
}

function isInSight(): boolean {
  const tab = dockedTab();
  return !!tab && ((tab.active && ui.sidebar.expanded) || !!tab.popout?.rendered);
}

export function startSidebar(): void {
  sidebarBody.draw = draw;
  registerHistory();
  registerTables();
  registerRowDragging();
  const refresh = watch(
    () => isInSight() && read(),
    (contents) => {
      justRead = contents || undefined;
      return contents && dockedTab()?.render();
    },
  );
  const catchUp = (): void => void viewsReleased().then(refresh);
  Hooks.on("changeSidebarTab", catchUp);
  Hooks.on("collapseSidebar", catchUp);
  // Foundry names this hook after our tab's class, which the typings cannot know.
  Hooks.on("renderTrialsTab" as "renderApplicationV2", (_tab, element) => {
    makeRowsDraggable(element);
    element.addEventListener("toggle", onToggle, true);
  });
}
