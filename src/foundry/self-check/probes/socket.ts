// What we rely on in the module socket.
import { CHANNEL, MODULE_ID } from "../../../constants.js";
import type { Updatable } from "../../trial/document.js";
import { expectSame, presentSoon, skip } from "../support/expect.js";
import type { Scratch } from "../support/scratch.js";
import type { SocketPing } from "../support/socket-ping.js";
import type { SelfCheckStep } from "../support/step.js";

type Heard = SocketPing & { sender: string };

/** Sends a message, and collects all that arrives while `task` runs. */
async function afterSending(message: object, task: (heard: Heard[]) => Promise<void>): Promise<void> {
  const heard: Heard[] = [];
  const listener = (payload: SocketPing, sender: string): void => void heard.push({ ...payload, sender });
  game.socket.on(CHANNEL, listener);
  try {
    game.socket.emit(CHANNEL, message);
    await task(heard);
  } finally {
    game.socket.off(CHANNEL, listener);
  }
}

function notEchoed(scratch: Scratch): Promise<void> {
  const journal: Updatable = scratch.get("journal");
  const caller = foundry.utils.randomID();
  return afterSending({ caller }, async (heard) => {
    // The server answers in order, so an echo would be here before this write is.
    await journal.update({ [`flags.${MODULE_ID}.caller`]: caller });
    expectSame("echoes", heard.filter((message) => message.caller === caller).length, 0);
  });
}

function senderNamed(): Promise<void> {
  if (!game.users.some(({ active, isSelf }) => active && !isSelf)) skip("TRIALS.SelfCheck.Skip.alone");
  return afterSending({ kind: "call" }, async (heard) => {
    const answer = await presentSoon(CHANNEL, () =>
      heard.find(({ kind, user }) => kind === "present" && user !== game.user.id),
    );
    expectSame("senderId", [answer.caller, answer.sender], [game.user.id, answer.user]);
  });
}

export const SOCKET_PROBES: SelfCheckStep[] = [
  { name: "TRIALS.SelfCheck.Step.noEcho", run: notEchoed },
  { name: "TRIALS.SelfCheck.Step.sender", run: senderNamed },
];
