// What dnd4e's routines do beside what they are asked.
import { sitDown } from "../adapter-steps.js";
import { expect, test } from "../table.js";

test.use({ system: "dnd4e" });

test("resists ongoing damage apart, keeps what the wilds took through our rest, and adds to a saving throw", async ({
  table,
}) => {
  const gm = await sitDown(table, "dnd4e");
  const read = await gm.page.evaluate(async () => {
    await brenna.update({
      "system.resistances.ongoing.value": 3,
      "system.details": { surgeEnv: { value: 2 }, saves: { value: 1 } },
      "system.senses.special":
        game.release.generation > 13 ? { dv: { value: true, range: 6 } } : { value: [["dv", "6"]] },
    });
    const lost = [];
    for (const ongoing of [false, true])
      lost.push((await adapter.applyDamage(brenna, [{ type: "fire", amount: 5, ongoing }]))[0].by);
    const rounds = Array(3).fill({ type: "fire", amount: 4, ongoing: true });
    lost.push((await adapter.applyDamage(brenna, rounds))[0].by);
    await adapter.rest(brenna, "long");
    const { surges, surgeEnv } = brenna.system.details;
    const { total, natural } = await adapter.rollFlat(brenna, {}, {});
    const bonuses = [];
    for (const status of ["dazed", "unconscious"]) {
      await brenna.toggleStatusEffect(status);
      bonuses.push(adapter.attackRule(brenna).bonus);
    }
    const { darkvision } = adapter.senses(brenna);
    return {
      lost,
      surgesShort: [surges.max - surges.value, surgeEnv.value],
      save: total - natural,
      bonuses,
      darkvision,
    };
  });
  expect(read).toEqual({ lost: [-5, -2, -3], surgesShort: [2, 2], save: 1, bonuses: [2, 7], darkvision: 30 });
});
