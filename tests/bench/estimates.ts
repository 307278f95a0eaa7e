// How far the odds are out when they are an estimate, against the same forecast with a far larger budget.
import * as v from "valibot";
import { loadContent } from "../../scripts/content/content.js";
import { challengeSchema, PHASE_FORMATS, withParty } from "../../src/core/challenge/definition.js";
import { BUDGET } from "../../src/core/challenge/odds/forecast.js";
import { oddsFromStart } from "../../src/core/challenge/odds/index.js";
import { ordinaryRoster, PARTY } from "../content/ordinary-party.js";

const LEVEL = 3;
const readyMades = loadContent(".")
  .packs.find(({ name }) => name === "challenges")
  .entries.map(({ document }) => v.parse(challengeSchema, document.pages[0].system.definition))
  .filter(({ format }) => PHASE_FORMATS.includes(format));

for (const ruleSet of ["5e", "pf2e", "4e-rc"]) {
  const ordinary = ordinaryRoster(ruleSet, LEVEL);
  const roster = (actor) => ordinary(actor.split(" ")[0]);
  const errors = [];
  for (const readyMade of readyMades)
    for (const size of [3, 4, 5, 6]) {
      const party = Array.from({ length: size }, (_, place) => `${PARTY[place % PARTY.length]} ${place}`);
      const oddsOn = (budget) =>
        oddsFromStart(withParty(readyMade, party, LEVEL), { ruleSet, raiseDcs: false }, roster, budget);
      const { isExact, endings } = oddsOn(BUDGET);
      if (!isExact) errors.push(100 * Math.abs(endings.victory - oddsOn(20 * BUDGET).endings.victory));
    }
  const mean = errors.reduce((sum, error) => sum + error) / errors.length;
  console.log(
    `${ruleSet}: ${errors.length} of ${4 * readyMades.length} are estimates,`,
    `out by ${mean.toFixed(1)} points on average and ${Math.max(...errors).toFixed(1)} at worst`,
  );
}
