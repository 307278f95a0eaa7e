// Every step, in the order that they run. A later one may use what an earlier one made.
import { ADAPTER_STEPS } from "./job/adapter.js";
import { CHALLENGE_STEPS } from "./job/challenge.js";
import { CLOSING_STEPS, OPENING_STEPS } from "./job/cleanup.js";
import { CONTENT_STEPS } from "./job/content.js";
import { TRAP_STEPS } from "./job/trap.js";
import { ADVENTURE_PROBES } from "./probes/adventures.js";
import { DICE_PROBES } from "./probes/dice.js";
import { DOCUMENT_PROBES } from "./probes/documents.js";
import { MAP_PROBES } from "./probes/map.js";
import { MOVEMENT_PROBES } from "./probes/movement.js";
import { PAGE_PROBES } from "./probes/page.js";
import { SCENERY_PROBES } from "./probes/scenery.js";
import { SIGHT_PROBES } from "./probes/sight.js";
import { SOCKET_PROBES } from "./probes/socket.js";
import type { SelfCheckStep } from "./support/step.js";

export const SECTIONS: { name: string; steps: SelfCheckStep[] }[] = [
  {
    name: "TRIALS.SelfCheck.Section.job",
    steps: [...OPENING_STEPS, ...CONTENT_STEPS, ...ADAPTER_STEPS, ...TRAP_STEPS, ...CHALLENGE_STEPS],
  },
  {
    name: "TRIALS.SelfCheck.Section.probes",
    steps: [
      ...PAGE_PROBES,
      ...DICE_PROBES,
      ...DOCUMENT_PROBES,
      ...ADVENTURE_PROBES,
      ...SOCKET_PROBES,
      ...MAP_PROBES,
      ...SCENERY_PROBES,
      ...MOVEMENT_PROBES,
      ...SIGHT_PROBES,
    ],
  },
  { name: "TRIALS.SelfCheck.Section.tidying", steps: CLOSING_STEPS },
];
