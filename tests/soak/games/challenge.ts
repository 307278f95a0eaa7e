// Skill challenges of every format, and quick group checks.
import { sourceDocuments } from "../../../scripts/content/source-documents.js";
import { PHASE_FORMATS } from "../../../src/core/challenge/definition.js";
import { challengeEngine } from "../../../src/core/challenge/engine.js";
import * as challenges from "../../../src/core/challenge/view.js";
import { pick } from "../../../src/core/random.js";
import { definitionsIn, idIn, PARTY, rollOf } from "./common.js";

const roster = () => ({
  everyday: ["arcana", "nature"],
  talent: () => ({ dice: { mechanic: "d20" }, value: 3 }),
  isTrained: () => true,
});

export const challenge = {
  kind: "challenge",
  engine: challengeEngine,
  definitions: [
    ...definitionsIn(sourceDocuments(".", "challenges"), { participants: PARTY, level: 3 }),
    ...PHASE_FORMATS.map((format) => ({ format, participants: PARTY, level: 3 })),
  ],
  extraContext: () => ({}),
  views: (trial) => trial.state && [challenges.gmView(trial, roster), challenges.playerView(trial, roster)],
  commands(trial, actor, die) {
    if (!trial.state) return [{ type: "start" }];
    const { participants, calls, proposals, phases, tracks, rivals } = challenges.gmView(trial, roster);
    const roll = rollOf(die);
    const entry = idIn(trial.state.log, die);
    const options = participants.find((one) => one.actor === actor)?.options ?? [];
    const add = (entry) => ({ type: "add", entry });
    const phase = idIn(phases, die);
    const track = idIn([...tracks, ...rivals, { id: "phase" }, { id: "secrets" }], die);
    const phaseCommands = [
      add({ kind: "adjust", track, by: pick([-1, 1, 2], die), phase }),
      add(
        pick(
          [
            { kind: "endPhase", phase, result: pick(["passed", "failed"], die) },
            { kind: "ruling", result: "success", phase, actor },
          ],
          die,
        ),
      ),
      { type: "spendEdge", entry: participants.find((one) => one.actor === actor)?.edgeEntry ?? entry },
      pick(
        [
          { type: "takeOffer", actor },
          { type: "move", entry, approach: options[0]?.approach ?? "any" },
        ],
        die,
      ),
    ];
    return [
      ...options.slice(0, 6).map(({ approach, skill }) => ({ type: "check", actor, approach, skill, roll })),
      ...["answer", "excuse"].map((type) => ({
        type,
        actor,
        call: idIn(calls, die),
        ...(type === "answer" && { roll }),
      })),
      { type: "help", actor, lead: pick(PARTY, die), roll },
      { type: "propose", actor, skill: "stealth", how: "Quietly." },
      { type: "propose", actor, offering: { what: "A rope", coin: die(5) }, how: "It is knotted." },
      { type: "judge", proposal: idIn(proposals, die), grant: pick(["success", "bonus", "erase"], die) },
      { type: "nameCost", entry, cost: "A torn cloak" },
      { type: "reroll", entry, roll },
      { type: "judge", proposal: idIn(proposals, die), dc: 12 },
      { type: "skip", actor },
      { type: "overrule", entry, passed: die(2) === 1 },
      { type: "undo", entry },
      { type: "redo", entry: trial.state.undone.at(-1)?.entry.id ?? "none" },
      { type: "pause", paused: die(6) === 1 },
      { type: "show", what: "dcs", shown: die(2) === 1 },
      { type: "revise", definition: { ...trial.definition, dcShift: die(3) } },
      { type: "followCombat", combat: die(2) === 1 ? null : { id: "fight", round: die(3), actor } },
      { type: pick(["awardXp", "awardXp", "reset"], die) },
      add({ kind: "ruling", result: pick(["success", "failure", "erase"], die) }),
      add(pick([{ kind: "group", skill: "stealth", dc: null }, { kind: "rest" }], die)),
      ...(phases.length > 0 ? phaseCommands : []),
    ];
  },
};

const GROUP_CHECKS = [{ skills: ["stealth"] }, { skills: ["arcana", "nature"], dc: 14, halfMustPass: false }];

export const groupCheck = {
  ...challenge,
  kind: "groupCheck",
  definitions: GROUP_CHECKS.map((groupCheck) => ({ groupCheck, participants: PARTY, level: 3 })),
  commands(trial, actor, die) {
    const skill = pick(trial.definition.groupCheck?.skills ?? ["stealth"], die);
    const all = challenge.commands(trial, actor, die);
    return all.map((command) => (command.type === "answer" ? { ...command, skill } : command));
  },
};
