import { changeSetting } from "../steps.js";
import { CHARACTERS, expect } from "../table.js";

export const { fighter } = CHARACTERS;

export const rowOf = (seat, { name } = fighter) => seat.group("party").getByRole("article", { name });
export const lastRoll = (seat) =>
  seat.page
    .locator("#chat .chat-message:not(:has(.tnt-card))", { has: seat.page.locator(".dice-roll") })
    .last();

export async function turnOn(gm, options, ...players) {
  for (const [key, value] of Object.entries(options)) await changeSetting(gm, key, value);
  for (const seat of [gm, ...players]) await seat.openTrials();
  await expect(gm.group("party")).toBeVisible();
}

export async function control(gm, name, character) {
  const row = rowOf(gm, character);
  await expect(row).toBeVisible();
  if ((await row.locator("details[open]").count()) === 0) await row.getByText("More controls").click();
  await row.locator("details").getByRole("button", { name, exact: true }).click();
}

export async function tickAndEnter(seat, ticks, unticks = []) {
  const dialog = seat.page
    .getByRole("dialog")
    .filter({ has: seat.page.getByRole("button", { name: "Enter" }) });
  await expect(dialog).toBeVisible();
  for (const label of unticks) await dialog.getByLabel(label).uncheck();
  for (const label of ticks) await dialog.getByLabel(label).check();
  await dialog.getByRole("button", { name: "Enter" }).click();
}

/** Runs a function of Brenna's actor in that seat's page. */
export function withBrenna(seat, act, argument) {
  return seat.page.evaluate(
    `(async () => (${act})(game.actors.get("${fighter.actorId}"), ${JSON.stringify(argument)}))()`,
  );
}

export const use = (seat, name, activity = 0) =>
  withBrenna(
    seat,
    async (actor, { name, activity }) =>
      !!(await actor.items.getName(name).system.activities.contents[activity].use()),
    { name, activity },
  );
export const itemNames = (seat) => withBrenna(seat, (actor) => actor.items.map(({ name }) => name));
export const exhaustion = (seat) => seat.actorValue(fighter, "system.attributes.exhaustion");

/** Makes Brenna a fighter with a subclass, a sword, Second Wind, two slots, a spell and a resource. */
export function equip(gm) {
  return withBrenna(gm, async (actor) => {
    const limited = (max, period) => ({
      uses: { max, spent: 0, recovery: [{ period }] },
      activities: { use: { consumption: { targets: [{ type: "itemUses", target: "" }] } } },
    });
    const spell = (name, level) => ({
      name,
      type: "spell",
      system: { level, activities: { cast: { consumption: { spellSlot: true, targets: [] } } } },
    });
    const grant = async (level, name, system = {}) => {
      const { uuid } = await Item.implementation.create({ name, type: "feat", system });
      return { type: "ItemGrant", level, configuration: { items: [{ uuid }] } };
    };
    const advancement = {
      a: await grant(5, "Extra Attack"),
      b: await grant(9, "Indomitable", limited("@scale.fighter.indomitable", "lr")),
      c: await grant(20, "Three Extra Attacks"),
      d: { type: "ScaleValue", configuration: { identifier: "indomitable", scale: { 9: { value: 1 } } } },
    };
    const attack = {
      ability: "str",
      damage: { parts: [{ custom: { formula: "1d8" }, types: ["slashing"] }] },
    };
    const storm = spell("Ice Storm", 3);
    storm.system.activities.linger = { consumption: { spellSlot: false, targets: [] } };
    await Item.implementation.create(storm);
    await actor.createEmbeddedDocuments("Item", [
      { name: "Fighter", type: "class", system: { identifier: "fighter", levels: 3, advancement } },
      {
        name: "Champion",
        type: "subclass",
        system: {
          identifier: "champion",
          classIdentifier: "fighter",
          advancement: { a: await grant(7, "Remarkable Athlete") },
        },
      },
      { name: "Sword", type: "weapon", system: { activities: { attack } } },
      { name: "Second Wind", type: "feat", system: limited("2", "sr") },
      spell("Shield", 1),
    ]);
    const resources = { primary: { value: 2, max: 2, lr: true } };
    await actor.update({ system: { spells: { spell1: { value: 2, override: 2 } }, resources } });
  });
}
