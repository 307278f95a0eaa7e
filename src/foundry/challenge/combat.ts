// A challenge whose turns follow a combat is told, by the acting GM tab, whenever that combat moves on.
import { snapshotOf } from "../../core/challenge/snapshot.js";
import { reportError } from "../../text.js";
import { isActingTab, onTakeover } from "../authority/acting-tab.js";
import { send } from "../authority/send.js";
import { refreshOnChangesTo, refreshViews, watch } from "../ui/refresh.js";
import { liveChallenges } from "./model.js";
import { startedChallenge } from "./views.js";

interface Turn {
  id: string;
  round: number;
  actor: string | null;
}

/** The one that it already follows; else one in the scene being played, and not one left unended elsewhere. */
function turnInCombatWith(participants: string[], followedId: string | undefined): Turn | null {
  const running = game.combats.filter(
    ({ started, combatants }) =>
      started && combatants.some(({ actor }) => participants.includes(actor?.uuid ?? "")),
  );
  const scenes = [null, game.scenes.active, game.scenes.current];
  const combat =
    running.find(({ id }) => id === followedId) ?? running.findLast(({ scene }) => scenes.includes(scene));
  return combat ? { id: combat.id, round: combat.round, actor: combat.combatant?.actor?.uuid ?? null } : null;
}

function challengesBehind(): { uuid: string; combat: Turn | null }[] {
  return (isActingTab() ? liveChallenges() : []).flatMap((page) => {
    const challenge = startedChallenge(page);
    if (challenge?.definition.turns !== "combat") return [];
    const known = challenge.state.combat;
    const combat = turnInCombatWith(challenge.definition.participants ?? [], known?.id);
    const isStepBack = known !== null && combat?.id === known.id && combat.round < known.round;
    if (snapshotOf(challenge).progress.ending && !isStepBack) return [];
    const isInStep =
      known?.id === combat?.id && known?.round === combat?.round && known?.actor === combat?.actor;
    return isInStep ? [] : [{ uuid: page.uuid, combat }];
  });
}

export function followCombats(): void {
  refreshOnChangesTo("Combat", "Combatant");
  onTakeover(async () => refreshViews());
  watch(challengesBehind, (behind) => {
    for (const { uuid, combat } of behind) {
      const page = liveChallenges().find((one) => one.uuid === uuid);
      if (page) send(page, { type: "followCombat", combat }).catch(reportError);
    }
  });
}
