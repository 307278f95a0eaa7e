import * as v from "valibot";
import type { RouteCommandInput } from "../../core/route/commands.js";
import { type Ending, ENDINGS } from "../../core/route/definition.js";
import { SQUARE_KINDS, squareAt } from "../../core/route/grid.js";
import { placeSchema } from "../../core/route/log.js";
import { oneOf } from "../../core/schema.js";
import { choicesOf, localize } from "../../text.js";
import { sendAndFollow, sendOrWarn } from "../authority/send.js";
import { askQuestions, type Question } from "../forms/dialogs.js";
import { dcQuestion } from "../forms/targets.js";
import { registerTrialActions } from "../trial/actions.js";
import { skillChoices } from "../trial/characters.js";
import type { ActionData } from "../ui/actions.js";
import { squareName } from "./drawing.js";
import { isRoutePage, type RoutePage } from "./model.js";
import { startedRoute, viewOf } from "./pages.js";
import { gameKey, gradeChoices, HARDER } from "./wording.js";

const MARKS = ["crumbled", "ruined", "rope", "known", "explored"] as const;

interface SquareAnswers extends Record<(typeof MARKS)[number], boolean> {
  kind: (typeof SQUARE_KINDS)[number];
  skill: string;
  dc: number | null;
  raisedBy: number | null;
}

export async function editSquare(page: RoutePage, id: number): Promise<void> {
  const [route, shown] = [startedRoute(page), viewOf(page, true)?.squares[id]];
  if (!route || !shown) return;
  const square = squareAt(route.definition.grid, shown);
  const kinds = choicesOf(SQUARE_KINDS, (kind) => localize(`TRIALS.SquareKind.${kind}`));
  const skills = [{ value: "", label: localize("TRIALS.Route.asItIs") }, ...skillChoices()];
  const questions: Question[] = [
    { name: "kind", label: "TRIALS.Hazard.kind", choices: kinds, value: square.kind },
    { name: "skill", label: "TRIALS.Form.skill", choices: skills },
    dcQuestion("dc", { hint: localize("TRIALS.Route.dcHint"), blank: "" }),
    {
      name: "raisedBy",
      label: gameKey("TRIALS.Route.raisedBy"),
      type: "number",
      value: shown.raisedBy,
      choices: gradeChoices(HARDER, shown.raisedBy),
    },
    ...MARKS.map((mark): Question => ({
      name: mark,
      label: gameKey(`TRIALS.SquareMark.${mark}`),
      type: "checkbox",
      value: shown[mark],
    })),
  ];
  await askQuestions<SquareAnswers>(
    squareName(shown),
    questions,
    ({ kind, skill, dc, raisedBy, ...marks }) => {
      const changed = { ...square, kind, dc: dc ?? square.dc, skills: skill ? [skill] : square.skills };
      // With every DC on show, `known` says nothing of this square alone.
      const known = route.definition.showDcs ? undefined : marks.known;
      return sendAndFollow(page, {
        type: "editSquare",
        id,
        square: changed,
        raisedBy: raisedBy ?? 0,
        ...marks,
        known,
      });
    },
  );
}

async function askHoldingDc(
  page: RoutePage,
  name: string,
  value: number | null,
  commandFor: (dc: number) => RouteCommandInput,
): Promise<void> {
  const hint = localize("TRIALS.Route.weighHint", { name });
  await askQuestions<{ dc: number | null }>(
    localize("TRIALS.Route.adjust"),
    [dcQuestion("dc", { value, hint })],
    // A blank is refused, with the range that is allowed.
    ({ dc }) => sendAndFollow(page, commandFor(dc ?? NaN)),
  );
}

async function adjust(page: RoutePage, { request }: ActionData): Promise<void> {
  const owed = viewOf(page, true)?.requests.find(({ id }) => id === request);
  if (owed)
    await askHoldingDc(page, owed.causeName, owed.dc, (dc) => ({ type: "adjust", request: owed.id, dc }));
}

async function weigh(page: RoutePage, { actor }: ActionData): Promise<void> {
  const climber = viewOf(page, true)?.climbers.find((one) => one.actor === actor);
  if (climber)
    await askHoldingDc(page, climber.name, climber.holdingDc, (dc) => ({
      type: "weigh",
      actor: climber.actor,
      dc,
    }));
}

async function end(page: RoutePage): Promise<void> {
  const choices = choicesOf(ENDINGS, (ending) => localize(`TRIALS.Ending.${ending}`));
  await askQuestions<{ ending: Ending }>(
    page.name,
    [{ name: "ending", label: "TRIALS.Route.ending", choices }],
    ({ ending }) => sendAndFollow(page, { type: "end", ending }),
  );
}

export function registerGmActions(): void {
  registerTrialActions(isRoutePage, {
    adjustRequest: adjust,
    weighClimber: weigh,
    endBoard: end,
    nextBoardRound: (page) => sendOrWarn(page, { type: "nextRound" }),
    skipClimber: (page, { actor = "" }) => sendOrWarn(page, { type: "skip", actor }),
    placeClimber: (page, { actor = "", to }) =>
      sendOrWarn(page, { type: "place", actor, to: v.parse(placeSchema, to) }),
    switchDim: (page, { on }) => sendOrWarn(page, { type: "dim", on: on !== "true" }),
    switchDcs: (page, { on }) => sendOrWarn(page, { type: "showDcs", shown: on !== "true" }),
    switchUnexplored: (page, { on }) => sendOrWarn(page, { type: "hideUnexplored", on: on !== "true" }),
    stepBoard: (page, { type, step = "" }) =>
      sendOrWarn(page, { type: v.parse(oneOf(["undo", "redo"]), type), step }),
  });
}
