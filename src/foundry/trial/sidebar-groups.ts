/** The sidebar's headings, from the top. */
export const SIDEBAR_GROUPS = ["running", "finished", "prepared", "scene", "party", "tables"] as const;
export type SidebarGroup = (typeof SIDEBAR_GROUPS)[number];
