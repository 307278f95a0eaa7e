// A quick group check in the spotlight, the sidebar and chat: each roll and the verdict, and nothing of a challenge.
import { modulePath } from "../../../constants.js";
import type { GroupCheck } from "../../../core/challenge/definition.js";
import type { ChallengeView } from "../../../core/challenge/view.js";
import { localize } from "../../../text.js";
import { deleteTrials } from "../../authority/deleting.js";
import { requestRows } from "../../rolls/requests.js";
import { portraitOf } from "../../trial/characters.js";
import type { PartyMember, SidebarPanel, SpotlightScene } from "../../trial/features.js";
import type { Panel } from "../../ui/templates.js";
import { openCalls } from "../checks.js";
import { openCosts } from "../costs.js";
import { logLine, type LogLine, shownResult } from "../log-lines.js";
import type { ChallengePage } from "../model.js";

const HUE = 200;

interface Standing {
  name: string;
  rule: string;
  verdict: string;
  count: string;
  ending: ChallengeView["ending"];
  log: LogLine[];
}

function standingOf(
  page: ChallengePage,
  { log, ending }: ChallengeView,
  { halfMustPass }: GroupCheck,
): Standing {
  const rolls = log.filter(({ passed }) => passed !== null);
  const passes = rolls.filter(({ passed }) => passed).length;
  return {
    name: page.name,
    rule: localize(halfMustPass ? "TRIALS.GroupCheck.half" : "TRIALS.GroupCheck.alone"),
    verdict: ending
      ? localize(halfMustPass ? `TRIALS.GroupVerdict.${ending.kind}` : `TRIALS.EachVerdict.${ending.kind}`)
      : "",
    count: rolls.length > 0 ? localize("TRIALS.GroupCheck.count", { passes, rolls: rolls.length }) : "",
    ending,
    log: log.map(logLine),
  };
}

function partyOf({ participants, calls, log }: ChallengeView): PartyMember[] {
  return participants.map(({ actor, isOut }) => {
    const rolled = log.find(({ roll }) => roll?.actor === actor);
    if (rolled) return { ...portraitOf(actor), status: "acted", result: shownResult(rolled) };
    const isDue = calls.some(({ waiting }) => waiting.includes(actor));
    return { ...portraitOf(actor), status: isDue ? "toAct" : isOut ? "out" : "waiting" };
  });
}

export function groupCheckScene(
  page: ChallengePage,
  view: ChallengeView,
  check: GroupCheck,
): SpotlightScene | [] {
  const { ending } = view;
  if (ending?.kind === "cancelled") return [];
  const standing = standingOf(page, view, check);
  const requests = game.user.isGM ? [] : requestRows(openCalls(page));
  const keys = requests.map(({ id }) => `${page.uuid} ${id}`);
  return {
    ...{ id: page.uuid, name: page.name, caption: standing.rule, hue: HUE },
    picture: modulePath("dist/icons/three-friends.svg"),
    party: partyOf(view),
    template: "challenge/group-check/rolls",
    context: standing,
    ...(keys.length > 0 && { choices: { template: "trial/requests", context: { requests }, keys } }),
    ...(ending && { finale: { kind: ending.kind, title: standing.verdict, text: standing.count } }),
    ...(game.user.isGM && { dismiss: () => deleteTrials([page]) }),
  };
}

export function groupCheckPanel(page: ChallengePage, view: ChallengeView, check: GroupCheck): SidebarPanel {
  const context = {
    ...standingOf(page, view, check),
    uuid: page.uuid,
    gm: game.user.isGM,
    requests: requestRows(openCalls(page)),
    costs: openCosts(view),
  };
  return { group: "running", template: "challenge/group-check/panel", context };
}

export function groupCheckCard(page: ChallengePage, view: ChallengeView, check: GroupCheck): Panel {
  return { template: "challenge/group-check/card", context: standingOf(page, view, check) };
}
