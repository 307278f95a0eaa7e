// A card's stored text is the same for all who can see it. Each client adds its own user's buttons.
import { MODULE_ID } from "../../constants.js";
import { throwsOf } from "../../core/trial/card-throws.js";
import { reportError } from "../../text.js";
import { type CardFlag, postToChat, scrollChat } from "../trial/chat.js";
import { findTrial, type TrialHandle } from "../trial/features.js";
import { asFinished } from "../trial/history.js";
import { openTrialOf } from "../trial/reading.js";
import { bindActions } from "../ui/actions.js";
import { Folds } from "../ui/folds.js";
import { onRefresh } from "../ui/refresh.js";
import { type Panel, renderPanel } from "../ui/templates.js";
import { effectsPanel } from "./effect-rows.js";
import { rollsPanel } from "./roll-rows.js";
import { textOf } from "../trial/stored-text.js";

function cardFlagOf(message: ChatMessage): CardFlag | undefined {
  // A player can put any flag on a message of their own.
  return message.author?.isGM ? message.getFlag(MODULE_ID, "card") : undefined;
}

/** What this tab last wrote. Foundry cleans a message's text, so that cannot be compared. */
const written = new WeakMap<ChatMessage, { content: string; revision: number }>();

/** Brings a card up to date, posting it if need be. Running it twice does no harm. */
export async function drawCard(handle: TrialHandle, key: string): Promise<void> {
  const opened = openTrialOf(handle);
  const card = opened.ok ? handle.feature.card(handle.document, opened.value, key) : null;
  if (!card) return;

  const content = await renderPanel(card);
  const message = game.messages.contents.findLast((candidate) => {
    const flag = cardFlagOf(candidate);
    return flag?.trial === handle.document.uuid && flag.key === key;
  });
  const previous = message && cardFlagOf(message);
  const flag = {
    trial: handle.document.uuid,
    key,
    stage: card.stage,
    revision: (previous?.revision ?? 0) + 1,
  };

  if (message && previous?.stage === card.stage) {
    const last = written.get(message);
    if (last?.content === content && last.revision === previous.revision) return;
    await message.update({ content, flags: { [MODULE_ID]: { card: flag } } });
    written.set(message, { content, revision: flag.revision });
  } else {
    const [, posted] = await Promise.all([message?.delete(), postToChat(content, card.audience, flag)]);
    if (posted instanceof ChatMessage) written.set(posted, { content, revision: flag.revision });
  }
}

/** For a trial that an undo has taken away: all of its cards, or those of one key. */
export async function removeCards(trial: string, key?: string): Promise<void> {
  const ids = game.messages.contents.flatMap((message) => {
    const flag = cardFlagOf(message);
    return flag?.trial === trial && flag.key === (key ?? flag.key) ? message.id : [];
  });
  if (ids.length > 0) await ChatMessage.implementation.deleteDocuments(ids);
}

/** A card on this user's screen. One message can be in several places: the log, its pop-out and a notification. */
interface ShownCard {
  message: ChatMessage;
  element: HTMLElement;
  flag: CardFlag;
  /** What its buttons were worked out from. */
  basis?: unknown;
  html?: string;
  controls: Element[];
}

const shown = new Set<ShownCard>();
/** By message, since a button that changes its text has Foundry draw the whole of it again. */
const foldsOf = new WeakMap<ChatMessage, Folds>();

/** None once its trial has been deleted, or has been reset to before this card. */
async function panelsFor(handle: TrialHandle | undefined, key: string): Promise<Panel[]> {
  const opened = handle && openTrialOf(handle);
  if (!handle || !opened?.ok) return [];
  const { feature, document } = handle;
  const controls = feature.cardControls(document, opened.value, key);
  if (!controls && !feature.card(document, opened.value, key)) return [];
  const effects = effectsPanel(opened.value.ledger.effects.filter(({ card }) => card === key));
  const throws = throwsOf(feature.engine, opened.value).filter(({ card }) => card === key);
  return [await rollsPanel(throws, opened.value.ledger), controls, effects].filter((panel) => panel !== null);
}

/** The time is nothing to a trial that is over, and a chat log may show the cards of hundreds. */
function basisOf({ document }: TrialHandle): unknown {
  return asFinished(document) ?? `${game.time.worldTime} ${textOf(document).state}`;
}

async function drawControls(card: ShownCard): Promise<void> {
  const handle = findTrial(card.flag.trial);
  const basis = handle && basisOf(handle);
  if (card.html !== undefined && basis === card.basis) return;
  card.basis = basis;
  const panels = await panelsFor(handle, card.flag.key);
  const html = (await Promise.all(panels.map(renderPanel))).join("");
  // A needless redraw would swallow a click.
  if (basis !== card.basis || html === card.html) return;
  card.html = html;
  const folds = foldsOf.get(card.message) ?? new Folds();
  foldsOf.set(card.message, folds);
  for (const control of card.controls) control.remove();
  const storedParts = card.element.children.length;
  card.element.insertAdjacentHTML("beforeend", html);
  card.controls = [...card.element.children].slice(storedParts);
  folds.restore(card.element);
}

/** A message is drawn again only when it changes, and its trial can change or go without it. */
function refreshControls(): void {
  for (const card of shown) {
    const { message, flag } = card;
    const isLatest = game.messages.has(message.id ?? "") && cardFlagOf(message)?.revision === flag.revision;
    if (isLatest) drawControls(card).catch(reportError);
    else shown.delete(card);
  }
}

export async function addControls(message: ChatMessage, html: HTMLElement): Promise<void> {
  const flag = cardFlagOf(message);
  const element = html.querySelector<HTMLElement>(".tnt-card");
  if (!flag || !element) return;
  element.dataset.trial = flag.trial;
  bindActions(element);
  const card = { message, element, flag, controls: [] };
  shown.add(card);
  await drawControls(card);
  // The log has scrolled to a new card before its buttons are there, which would leave them out of sight.
  if (flag.revision === 1 && message === game.messages.contents.at(-1)) scrollChat();
}

export function followCards(): void {
  onRefresh(refreshControls);
}
