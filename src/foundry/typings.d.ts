// What the module adds to Foundry, told to the typings.
import type { BoonOptions } from "../core/boons/rules.js";
import type { Approval, NoticingMode } from "../core/hazard/definition.js";
import type { RuleSetId } from "../core/rulesets/index.js";
import type { Remembered } from "../systems/typed-modifier.js";
import type { Api } from "./api.js";
import type { TrialEvent } from "./authors/hooks.js";
import type { UnfinishedImport } from "./authors/storing.js";
import type { Initiative } from "./hazard/combat.js";
import type { NoticeSave } from "./hazard/creatures.js";
import type { HazardItemModel, MaplessHazardModel, PlacedHazardModel } from "./hazard/models.js";
import type { Movement } from "./map/tokens.js";
import type { TrialPageModel } from "./pages/page-type.js";
import type { CardFlag } from "./trial/chat.js";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Item: {
      "trials-and-traps.trap": typeof HazardItemModel;
      "trials-and-traps.hazard": typeof HazardItemModel;
    };
    JournalEntryPage: {
      "trials-and-traps.challenge": typeof TrialPageModel;
      "trials-and-traps.route": typeof TrialPageModel;
      "trials-and-traps.lock": typeof TrialPageModel;
      "trials-and-traps.party": typeof TrialPageModel;
      "trials-and-traps.puzzle": typeof TrialPageModel;
      "trials-and-traps.hazard": typeof MaplessHazardModel;
    };
    RegionBehavior: { "trials-and-traps.hazard": typeof PlacedHazardModel };
  }

  interface FlagConfig {
    ActiveEffect: { "trials-and-traps": { value: number } };
    Actor: {
      "trials-and-traps": {
        modifiers: Remembered;
        noticeSave: NoticeSave;
        longRests: number;
        restedSurges: string[];
        isSpentSuspended: boolean;
      };
    };
    Item: {
      "trials-and-traps": {
        surge: string;
        lasts: boolean;
        isUsed: boolean;
        unfinishedImport: UnfinishedImport;
        importedFrom: string;
      };
    };
    Combat: { "trials-and-traps": { initiatives: Initiative[] } };
    Scene: { "trials-and-traps": { pieces: Record<string, unknown>; spares: unknown } };
    Region: { "trials-and-traps": { converted: { token: string; wasHidden: boolean } } };
    RegionBehavior: { "trials-and-traps": { original: string } };
    AmbientLight: { "trials-and-traps": { glow: string } };
    ChatMessage: {
      "trials-and-traps": {
        card: CardFlag;
        countsAs: string[];
        needsRuling: boolean;
        attempt: unknown;
        ruled: unknown;
        isDismissed: boolean;
        isWelcome: boolean;
        isExhibit: boolean;
        /** Only on a roll that has been kept to a trap's witnesses. */
        wasPublic: boolean;
        requested: boolean;
        bonus: number;
      };
    };
    User: {
      "trials-and-traps": {
        crossings: { hazard: string; actor: string }[];
        terms: Record<string, unknown>;
        ping: string;
      };
    };
  }

  interface ModuleConfig {
    "trials-and-traps": { api: Api };
  }

  interface SettingConfig {
    // Foundry's own (its release notes name it), but the pinned typings lack it.
    "core.photosensitiveMode": boolean;
    "trials-and-traps.itemsRefusedBy": string;
    "trials-and-traps.genericSystem": typeof Object;
    "trials-and-traps.spotlight": typeof Object;
    "trials-and-traps.groupCheckSkills": string[];
    "trials-and-traps.sound": boolean;
    "trials-and-traps.welcomed": boolean;
    "trials-and-traps.askedDice": boolean;
    "trials-and-traps.sample": typeof Object;
    "trials-and-traps.party": string[];
    "trials-and-traps.partyLevel": number;
    "trials-and-traps.ruleSet": RuleSetId | "system";
    "trials-and-traps.noticing": NoticingMode | "system";
    "trials-and-traps.approval": Approval;
    "trials-and-traps.reactions": boolean;
    "trials-and-traps.hazardsOff": boolean;
    "trials-and-traps.libraryLevel": string;
    "trials-and-traps.folders": string[];
    "trials-and-traps.encounter": string;
    "trials-and-traps.boonDice": BoonOptions["boonDice"];
    "trials-and-traps.powerSurges": BoonOptions["powerSurges"];
    "trials-and-traps.spent": BoonOptions["spent"];
    "trials-and-traps.actingToExhaustion": BoonOptions["actingToExhaustion"];
    "trials-and-traps.invigoration": BoonOptions["invigoration"];
    "trials-and-traps.motion": boolean;
    "trials-and-traps.raiseDcs": boolean;
    "trials-and-traps.advancement": "system" | "xp" | "milestones";
  }

  namespace Hooks {
    interface HookConfig {
      "trials-and-traps.change": (change: TrialEvent) => void;
      "trials-and-traps.stage": (change: TrialEvent) => void;
      // Dice So Nice's, with the id of a roll's chat message.
      diceSoNiceRollStart: (message: string | null) => void;
      diceSoNiceRollComplete: (message: string) => void;
      // On v14 only (hookEvents in its API documentation).
      openDetachedWindow: (id: string, detached: Window) => void;
      // Both versions have these (hookEvents and ChatLog in the API documentation), but the pinned typings lack them.
      getChatMessageContextOptions: (log: object, entries: object[]) => void;
      preMoveToken: (token: TokenDocument, movement: Movement) => boolean;
      moveToken: (token: TokenDocument, movement: Movement, operation: object, user: User) => void;
    }
  }
}
