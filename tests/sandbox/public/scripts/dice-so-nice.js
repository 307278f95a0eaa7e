/* global Hooks, game, document */
// A stand-in for Dice So Nice. It behaves as that module's source does in versions 5 and 6, but its dice land only
// when a test says so.
const ID = "dice-so-nice";
const inTheAir = [];
const thrown = [];
globalThis.diceTable = { thrown, land: () => inTheAir.splice(0).forEach((resolve) => resolve(true)) };

const isOn = (key) => game.settings.get(ID, key);
function showForRoll(roll, user, synchronize, users, blind, messageId = null) {
  Hooks.callAll("diceSoNiceRollStart", messageId, { roll, user, users, blind });
  // With 3D dice off, it tells no other tab either.
  if (game.user.flags[ID]?.settings?.enabled === false) return Promise.resolve(false);
  if (synchronize) throw new Error("The stand-in does not pass rolls on.");
  return new Promise((resolve) => {
    // A tab in the background keeps its dice until it is looked at.
    if (document.hidden) return;
    const faces = roll.dice.map((die) => `d${die.faces}: ${die.results.map(({ result }) => result)}`);
    thrown.push(faces.join("; "));
    inTheAir.push(resolve);
    if (isOn("immediatelyDisplayChatMessages")) resolve();
  });
}

Hooks.once("init", () => {
  game.modules.set(ID, { id: ID, active: true });
  for (const key of ["immediatelyDisplayChatMessages", "disabledDuringCombat"])
    game.settings.register(ID, key, { scope: "world", type: Boolean, default: false });
});
Hooks.once("ready", () => (game.dice3d = { showForRoll }));

const hidden = new Set();
Hooks.on("renderChatMessageHTML", ({ id }, html) => void (hidden.has(id) && (html.style.display = "none")));
Hooks.on("createChatMessage", async (message) => {
  const dice = message.rolls.flatMap((roll) => roll.dice);
  if (dice.length === 0 || !message.isContentVisible) return;
  hidden.add(message.id);
  await showForRoll({ dice }, message.author, false, null, false, message.id);
  hidden.delete(message.id);
  document.querySelector(`.message[data-message-id="${message.id}"]`)?.style.removeProperty("display");
  Hooks.callAll("diceSoNiceRollComplete", message.id);
});
