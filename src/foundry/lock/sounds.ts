// Whoever is in earshot hears a lock give, or a try fail.
import { isTry } from "../../core/lock/state.js";
import { isPass } from "../../core/trial/roll.js";
import { checksLanded } from "../authority/landing.js";
import { onWrite } from "../authority/writes.js";
import { originAt } from "../handling/reach.js";
import { playSound, volumeAt } from "../sound/index.js";
import type { TrialDocument } from "../trial/document.js";
import { LOCK_PAGES } from "./model.js";
import { lockOf, thingsOf } from "./pages.js";

const EARSHOT_FEET = 30;

export function soundLocks(): void {
  const idsIn = (page: TrialDocument): string[] => lockOf(page)?.state.log.map(({ id }) => id) ?? [];
  const heard = new Set(LOCK_PAGES.all().flatMap(idsIn));
  onWrite((page) => {
    const entry = LOCK_PAGES.owns(page) && lockOf(page)?.state.log.at(-1);
    if (!entry || heard.has(entry.id)) return;
    heard.add(entry.id);
    const origin = originAt(thingsOf(page)[0]);
    if (!origin || !isTry(entry)) return;
    const volume = volumeAt(origin, EARSHOT_FEET);
    void checksLanded().then(() => playSound(isPass(entry.degree) ? "unlock" : "wrong", { volume }));
  });
}
