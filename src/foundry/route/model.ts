import { MODULE_ID } from "../../constants.js";
import type { RouteCommandInput } from "../../core/route/commands.js";
import { pageType } from "../pages/page-type.js";
import type { TrialDocument } from "../trial/document.js";

export const ROUTE_TYPE = `${MODULE_ID}.route` as const;

export type RoutePage = TrialDocument<RouteCommandInput>;

export const ROUTE_PAGES = pageType<RouteCommandInput>(ROUTE_TYPE);
export const { owns: isRoutePage, live: liveRoutes, within: routeIn } = ROUTE_PAGES;
