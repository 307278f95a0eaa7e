// Times the odds and the command path. Run it with `npm run bench`.
import { cpus } from "node:os";
import * as v from "valibot";
import { withParty, challengeSchema, FORMATS, PHASE_FORMATS } from "../../src/core/challenge/definition.js";
import { challengeEngine } from "../../src/core/challenge/engine.js";
import { balance } from "../../src/core/challenge/odds/balance.js";
import { oddsFromStart } from "../../src/core/challenge/odds/index.js";
import { MECHANIC_IDS } from "../../src/core/mechanics/dice-rules.js";
import { mechanicFor } from "../../src/core/mechanics/index.js";
import { forgetMemos } from "../../src/core/memo.js";
import { applyCommand } from "../../src/core/trial/apply.js";
import { EMPTY_LEDGER } from "../../src/core/trial/ledger.js";
import { openTrial } from "../../src/core/trial/opening.js";
import { storeTrial } from "../../src/core/trial/storage.js";
import { measure, SAMPLES } from "./measure.js";

const UUID = "JournalEntry.0123456789abcdef.JournalEntryPage.0123456789abcdef";
const PARTY = [0, 1, 2, 3, 4, 5].map((index) => `Actor.0123456789abcde${index}`);
const SKILLS = ["arcana", "athletics", "history", "insight", "nature", "persuasion", "religion", "stealth"];
const APPROACHES = SKILLS.map((skill, index) => ({
  id: skill,
  skills: [skill],
  dc: ["moderate", "easy", "moderate", "hard"][index % 4],
  cap: [null, 2, 3, null, null, 2, null, null][index],
}));

const roster = (actor) => ({
  everyday: SKILLS,
  talent: (skill) => ({
    dice: { mechanic: "d20" },
    value: 1 + ((3 * PARTY.indexOf(actor) + 5 * SKILLS.indexOf(skill)) % 9),
  }),
  isTrained: () => true,
});

function define(fields) {
  return withParty(v.parse(challengeSchema, { complexity: 5, approaches: APPROACHES, ...fields }), PARTY, 5);
}

/** Few checks pass, so that the challenge stays open. */
function afterCheck(trial) {
  const index = trial.state.log.length;
  const roll = { total: index % 12 === 0 ? 25 : 3, natural: 2, message: `message${index}` };
  return apply(trial, {
    type: "check",
    actor: PARTY[index % PARTY.length],
    approach: "arcana",
    skill: "arcana",
    roll,
  });
}

function apply(trial, command) {
  const applied = applyCommand(challengeEngine, trial, command, {
    commandId: `${command.type}${trial.state?.log.length}`.padEnd(16, "x"),
    senderIsGm: true,
    dice: { mechanic: "d20" },
    rules: { ruleSet: "5e", raiseDcs: false },
    character: () => ({
      name: "Somebody",
      ownedBySender: true,
      inParty: true,
      initiative: 0,
      isTrained: () => true,
    }),
    rollDie: () => 1,
  });
  if (!applied.ok) throw new Error(`${command.type} was refused: ${applied.reason}`);
  // Foundry forgets each card once it is drawn.
  return { ...applied.trial, ledger: { ...applied.trial.ledger, cards: {} } };
}

console.log(`${cpus()[0]?.model}, Node ${process.version}, ${SAMPLES} samples each\n`);

for (const ruleSet of ["5e", "4e-2008", "4e-rc"]) {
  const definition = define({});
  measure(`Odds, 6 characters, complexity 5, ${ruleSet}`, 50, () =>
    oddsFromStart(definition, { ruleSet, raiseDcs: false }, roster),
  );
}

for (const format of FORMATS) {
  const hasPhases = PHASE_FORMATS.includes(format);
  const definition = define(hasPhases ? { format, approaches: undefined } : { format });
  // Degrees of success, rolled initiative and the rule against repeating a skill each make more futures.
  for (const ruleSet of hasPhases ? ["5e", "pf2e", "4e-rc"] : ["5e"]) {
    const rules = { ruleSet, raiseDcs: false };
    measure(`Odds, 6 characters, ${format}, ${ruleSet}`, 16, () => oddsFromStart(definition, rules, roster));
    for (const target of [0.5, 0.7, 0.9])
      measure(`Balance to ${target}, 6 characters, ${format}, ${ruleSet}`, 16, () =>
        balance(definition, rules, roster, target),
      );
  }
}

/** Nine steps of talent for each mechanic, from a novice's to an expert's. */
const TALENTS = {
  d20: (step) => ({ value: step + 1 }),
  "d20-under": (step) => ({ value: step + 8 }),
  percentile: (step) => ({ value: 30 + 6 * step }),
  "success-levels": (step) => ({ value: 28 + 3 * step }),
  "wild-die": (step) => ({ value: 4 + 2 * (step % 5), extra: step < 5 ? 0 : -1 }),
  duality: (step) => ({ value: step - 2 }),
  "power-roll": (step) => ({ value: step - 3 }),
  pool: (step) => ({ value: step + 2 }),
  formula: (step) => ({ value: step }),
  "formula-under": (step) => ({ value: step + 6 }),
};

for (const mechanic of MECHANIC_IDS) {
  const dice = { mechanic };
  const rules = { ruleSet: "5e", raiseDcs: false, game: { checkDcs: mechanicFor(dice).dcs } };
  const party = (actor) => ({
    ...roster(actor),
    talent: (skill) => ({ dice, ...TALENTS[mechanic](roster(actor).talent(skill).value - 1) }),
  });
  // A penalty that grows makes each round's rolls new ones.
  for (const [name, fields] of [
    ["", {}],
    [", growing penalty", { roundPenalty: 1 }],
  ]) {
    const definition = define(fields);
    const odds = () => oddsFromStart(definition, rules, party);
    if (!name) measure(`Odds, ${mechanic}`, 16, odds);
    measure(`Odds, ${mechanic}, cold${name}`, 16, () => (forgetMemos(), odds()));
  }
}

const definition = define({ format: "clock", limits: { successes: 99 } });
let trial = apply({ definition, state: null, ledger: EMPTY_LEDGER }, { type: "start" });
while (trial.state.log.length < 1000) trial = afterCheck(trial);
const text = storeTrial(trial, UUID);
const opened = openTrial(challengeEngine, text, UUID).value;
measure("Command on 1,000 entries, applied and stored", 5, () => storeTrial(afterCheck(opened), UUID));
measure(`Opening that text (${Math.round(text.state.length / 1000)} kB)`, null, () =>
  openTrial(challengeEngine, text, UUID),
);
