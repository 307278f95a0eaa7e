import { MODULE_ID } from "../../constants.js";
import type { LockCommandInput } from "../../core/lock/commands.js";
import { pageType } from "../pages/page-type.js";
import type { TrialDocument } from "../trial/document.js";

export const LOCK_TYPE = `${MODULE_ID}.lock` as const;

export type LockPage = TrialDocument<LockCommandInput>;

export const LOCK_PAGES = pageType<LockCommandInput>(LOCK_TYPE);
