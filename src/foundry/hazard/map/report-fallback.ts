// A tab may close between moving a token and saying what it met. So it tells the GM's tabs beforehand that a
// report is due, and they make it if none comes. Both give its commands the same ids, so each counts once.
import * as v from "valibot";
import { fields, flag, identifier, list } from "../../../core/schema.js";
import { CHANNEL } from "../../../constants.js";
import type { MoveIntent } from "../../map/tokens.js";

/** Longer than a mover waits for a token to finish walking. */
const PATIENCE_MS = 6000;
/** Tokens that were moved together land within this. */
const TOGETHER_MS = 500;

const intentSchema = fields({
  isForced: v.optional(flag),
  over: v.optional(identifier),
  into: v.optional(identifier),
  chain: v.optional(list(identifier, 0, 100)),
  group: v.optional(v.array(fields({ id: identifier, x: v.number(), y: v.number() }))),
});

const messageSchema = v.variant("kind", [
  /** `subject` is the UUID of the token that moves or the door that opens, and `by` the id of who opens it. */
  fields({
    kind: v.literal("due"),
    id: identifier,
    subject: identifier,
    intent: intentSchema,
    by: v.string(),
  }),
  fields({ kind: v.literal("reported"), ids: v.array(identifier) }),
]);
type Message = v.InferOutput<typeof messageSchema>;

export interface DueReport {
  id: string;
  intent: MoveIntent;
  by: string;
}

/** The latest, by its sender and subject. */
const announced = new Map<string, DueReport>();
const waiting = new Map<string, { user: User; since: number; report(): void }>();

function tell(message: Message): void {
  game.socket.emit(CHANNEL, message);
}

/** The server passes this on before it answers the update that follows. */
export function announceReport(subject: string, id: string, intent: MoveIntent = {}, by = ""): void {
  const { isForced, over, into, chain, group } = intent;
  tell({ kind: "due", id, subject, intent: { isForced, over, into, chain, group }, by });
}

export function confirmReports(ids: string[]): void {
  tell({ kind: "reported", ids });
}

/** On a GM's tab, what this user said they would report of this token or door. */
export function takeAnnouncement(subject: string, userId: string): DueReport | undefined {
  const key = `${userId} ${subject}`;
  const due = announced.get(key);
  announced.delete(key);
  return due;
}

export function awaitReport(id: string, user: User, report: () => void): void {
  const since = performance.now();
  waiting.set(id, { user, since, report });
  window.setTimeout(() => waiting.has(id) && reportFor(user, since + TOGETHER_MS), PATIENCE_MS);
}

function reportFor(user: User, until: number): void {
  for (const [id, overdue] of waiting) {
    if (overdue.user !== user || overdue.since > until) continue;
    waiting.delete(id);
    overdue.report();
  }
}

/** A busy tab may hear of the report before it has dealt with the move. */
function stopAwaiting(id: string, userId: string): void {
  if (waiting.get(id)?.user.id === userId) waiting.delete(id);
  for (const [key, due] of announced) if (due.id === id && key.startsWith(userId)) announced.delete(key);
}

export function registerReportFallback(): void {
  if (!game.user.isGM) return;
  game.socket.on(CHANNEL, (payload: unknown, senderId: string) => {
    const parsed = v.safeParse(messageSchema, payload);
    if (!parsed.success) return;
    const message = parsed.output;
    if (message.kind === "due") announced.set(`${senderId} ${message.subject}`, message);
    else for (const id of message.ids) stopAwaiting(id, senderId);
  });
  Hooks.on("userConnected", (user, isConnected) => void (isConnected || reportFor(user, Infinity)));
}
