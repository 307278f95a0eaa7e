import type { EditCommand } from "../../core/trial/edits.js";
import type { EffectCommand } from "../../core/trial/overrides.js";
import { refuse } from "../../core/trial/refusals.js";
import { notifyRefusal } from "../../text.js";
import type { TrialDocument } from "../trial/document.js";
import { viewsReleased } from "../ui/refresh.js";
import { currentTerm, isActingTab } from "./acting-tab.js";
import { broadcast, type Verdict } from "./socket.js";
import { LIFETIME_MS, TRIES_MS } from "./timeouts.js";
import { holdsCommand, noteAnswered, noteCounted, noteSent, noteWritten } from "./unanswered.js";
import { isFromThisTerm } from "./writes.js";

/** The document alone decides it. Every trial also takes the GM's saves, and her rulings on its effects. */
type CommandFor<Command> = NoInfer<Command | EffectCommand | EditCommand>;

interface Sending {
  id: string;
  trial: string;
  ask(): void;
  settle(verdict: Verdict): void;
}

const sendings = new Set<Sending>();

/**
 * Asks the acting GM tab to apply a command. Every try has the same id, so it is applied at most once.
 * A command that several tabs may send for one event needs an id made from that event.
 */
export const send: <Command>(
  document: TrialDocument<Command>,
  command: CommandFor<Command>,
  id?: string,
) => Promise<Verdict> = sendUnchecked;

/** For a macro's command, or code that knows no feature. Only the acting tab checks it, as it does every command. */
export function sendUnchecked(
  document: TrialDocument,
  command: unknown,
  id = foundry.utils.randomID(),
  author?: string,
): Promise<Verdict> {
  if (!game.users.activeGM) return Promise.resolve(refuse("noGm"));
  const expires = game.time.serverTime + LIFETIME_MS;

  return new Promise((resolve) => {
    const sending: Sending = {
      id,
      trial: document.uuid,
      ask() {
        broadcast({
          kind: "request",
          id,
          trial: document.uuid,
          command,
          author,
          term: currentTerm(),
          expires,
        });
      },
      settle(verdict) {
        sendings.delete(sending);
        resolve(verdict);
      },
    };
    const attempt = ([waitMs, ...later]: number[]): void => {
      if (!sendings.has(sending)) return;
      if (waitMs === undefined || !game.users.activeGM) return sending.settle(refuse("noAnswer"));
      window.setTimeout(() => attempt(later), waitMs);
      sending.ask();
    };
    sendings.add(sending);
    attempt(TRIES_MS);
  });
}

/** Tells the user what became of it, if no answer comes in time or they reload first. A refusal is the caller's to show. */
export async function sendAndFollow<Command>(
  document: TrialDocument<Command>,
  command: CommandFor<Command>,
  id = foundry.utils.randomID(),
): Promise<Verdict> {
  noteSent(id, document.uuid);
  const verdict = await send(document, command, id);
  noteAnswered(id, document.uuid, verdict);
  // Its button is still on the screen while the dice that it brought tumble, and must stay busy.
  if (verdict.ok) await viewsReleased();
  return verdict;
}

/** As `sendAndFollow`, and tells the user why if it is refused. */
export async function sendOrWarn<Command>(
  document: TrialDocument<Command>,
  command: CommandFor<Command>,
  id?: string,
): Promise<boolean> {
  const verdict = await sendAndFollow(document, command, id);
  if (!verdict.ok) notifyRefusal(verdict);
  return verdict.ok;
}

/** Whatever still waits was not applied while the last term lasted, as this tab has heard of all those writes. */
export function askAgain(): void {
  for (const sending of [...sendings]) sending.ask();
}

export function receiveReply(id: string, term: string, verdict: Verdict): void {
  if (verdict.ok) noteCounted(id);
  // The new term has been asked as well, and may yet apply it.
  else if (term !== currentTerm()) return;
  for (const sending of sendings) if (sending.id === id) sending.settle(verdict);
}

/** A write is its own answer, even if its tab closes before it can reply. */
export function receiveWrite(document: TrialDocument): void {
  if (!isFromThisTerm(document)) return;
  noteWritten(document);
  for (const sending of isActingTab() ? [] : sendings)
    if (sending.trial === document.uuid && holdsCommand(document, sending.id)) sending.settle({ ok: true });
}
