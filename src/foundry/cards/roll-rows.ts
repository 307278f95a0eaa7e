// A card's dice. They are drawn into it, and are not its message's `rolls`: those would bring a game system's entries
// for dealing the damage again, tell everyone of a whisper, and tumble again whenever the card is posted anew.
import { standingThrows } from "../../core/trial/card-throws.js";
import type { Ledger } from "../../core/trial/ledger.js";
import { DAMAGE_TYPES, type DamageType } from "../../core/trial/names.js";
import type { CardThrow } from "../../core/trial/throw-format.js";
import { localize } from "../../text.js";
import type { Panel } from "../ui/templates.js";
import { rollOf } from "./foundry-roll.js";

/** Past this many, all but the latest command's are folded away. */
const ROWS_SHOWN = 4;
const LATEST_SHOWN = 6;
const EARLIER_KEPT = 12;

interface RollRow {
  key: string;
  label: string;
  name: string;
  total: number;
  html: string;
}

function isDamageType(of: string): of is DamageType {
  return DAMAGE_TYPES.some((type) => type === of);
}

function labelOf({ dice: { of } }: CardThrow): string {
  return isDamageType(of)
    ? localize("TRIALS.Thrown.typed", { type: localize(`TRIALS.DamageType.${of}`) })
    : localize(`TRIALS.Thrown.${of}`);
}

async function rowOf(one: CardThrow): Promise<RollRow> {
  const { name, dice } = one;
  const { body } = new DOMParser().parseFromString(await rollOf(dice).render(), "text/html");
  // Its row is the fold, which a keyboard can open too.
  body.querySelector(".dice-roll")?.classList.add("expanded");
  const key = `${dice.command} ${dice.id}`;
  return { key, label: labelOf(one), name, total: dice.total, html: body.innerHTML };
}

export async function rollsPanel(throws: CardThrow[], { commandIds }: Ledger): Promise<Panel | null> {
  const placeOf = ({ dice }: CardThrow): number => commandIds.indexOf(dice.command);
  const all = standingThrows(throws, game.user.isGM).sort((a, b) => placeOf(a) - placeOf(b));
  if (all.length === 0) return null;
  const last = all.at(-1)?.dice.command;
  const latest = all.length > ROWS_SHOWN ? all.filter(({ dice }) => dice.command === last) : all;
  const earlier = all.filter((one) => !latest.includes(one)).slice(-EARLIER_KEPT);
  const [folded, rows] = latest.length > LATEST_SHOWN ? [[...earlier, ...latest], []] : [earlier, latest];
  const context = { folded: await Promise.all(folded.map(rowOf)), rows: await Promise.all(rows.map(rowOf)) };
  return { template: "trial/rolls", context };
}
