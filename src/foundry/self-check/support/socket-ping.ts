// Only another user's client can show whether the socket names a sender truly, so every client answers a call.
import { CHANNEL } from "../../../constants.js";

export interface SocketPing {
  kind?: "call" | "present";
  /** In an answer: who gives it, and who the server said was calling. */
  user?: string;
  caller?: string;
}

export function answerPings(): void {
  game.socket.on(CHANNEL, (message: SocketPing | null, caller: string) => {
    if (message?.kind === "call") game.socket.emit(CHANNEL, { kind: "present", user: game.user.id, caller });
  });
}
