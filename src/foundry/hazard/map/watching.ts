// What hazards make of a move before it is made.
import { localize, notify } from "../../../text.js";
import type { MoveWatcher } from "../../map/stopping.js";
import { leaveEdge, standAtEdge } from "./edges.js";
import { isHeldBack } from "./holds.js";
import { expectArrival, holdReports, reportStanding } from "./move-reports.js";
import { findingsAlong } from "./path.js";

export const hazardWatcher: MoveWatcher = {
  survey(token, steps, intent) {
    const { halt, isUneventful } = findingsAlong(token, steps, intent);
    return {
      stop: halt?.step ?? null,
      isUneventful,
      onStopped(walk) {
        if (halt?.reason === "edge") standAtEdge(walk, halt);
        if (halt?.reason === "blocked") notify("info", localize("TRIALS.Hazard.blocked"));
      },
    };
  },
  onSettingOut: leaveEdge,
  forbids: ({ token, steps, intent }) => !intent.isForced && isHeldBack(token, steps),
  onAllowed: expectArrival,
  onStopping: holdReports,
  onStanding: reportStanding,
};
