// The module socket is the one channel that names the true sender on both Foundry versions.
import * as v from "valibot";
import { fields, flag, identifier, oneOf, problemSchema } from "../../core/schema.js";
import { REFUSALS } from "../../core/trial/refusals.js";
import { CHANNEL } from "../../constants.js";

const requestSchema = fields({
  kind: v.literal("request"),
  id: identifier,
  trial: identifier,
  command: v.unknown(),
  /** The user whose attempt a GM has ruled on. The command has only that user's rights. */
  author: v.optional(v.string()),
  /** No other term may apply it: only this one knows whether it has refused it already. */
  term: v.string(),
  /** By the server's clock. After that its sender is about to be told that no answer came. */
  expires: v.number(),
});
export type CommandRequest = v.InferOutput<typeof requestSchema>;

const verdictSchema = v.union([
  fields({ ok: v.literal(true) }),
  fields({
    ok: v.literal(false),
    reason: oneOf(REFUSALS),
    subject: v.string(),
    problems: v.optional(v.array(problemSchema)),
  }),
]);
export type Verdict = v.InferOutput<typeof verdictSchema>;

const messageSchema = v.variant("kind", [
  requestSchema,
  fields({ kind: v.literal("reply"), id: identifier, term: v.string(), verdict: verdictSchema }),
  fields({ kind: v.literal("ping"), id: identifier, term: v.string() }),
  fields({ kind: v.literal("pong"), id: identifier, term: v.string(), isBusy: flag }),
  fields({ kind: v.literal("closing"), term: v.string() }),
]);
type Message = v.InferOutput<typeof messageSchema>;

type Listener = (message: Message, sender: User) => void;

const listeners: Listener[] = [];

export function listen(onMessage: Listener): void {
  listeners.push(onMessage);
  game.socket.on(CHANNEL, (payload: unknown, senderId: string) => {
    const message = v.safeParse(messageSchema, payload);
    const sender = game.users.get(senderId);
    if (message.success && sender) onMessage(message.output, sender);
  });
}

/** Reaches every tab, this one included: the server echoes nothing to its sender. */
export function broadcast(message: Message): void {
  game.socket.emit(CHANNEL, message);
  for (const listener of listeners) listener(message, game.user);
}
