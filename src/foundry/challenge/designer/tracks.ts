// A challenge's tracks and rivals, and the further endings that they may lead to.
import {
  ENDINGS,
  type OtherEnding,
  type Rival,
  RIVAL_ROLES,
  type Track,
  TRACK_KINDS,
  VISIBILITIES,
} from "../../../core/challenge/fields/tracks.js";
import { localize, signed } from "../../../text.js";
import { cellsBlock, type FormBlock, listBlock, named, outcomesBlock, shown } from "../../editors/blocks.js";
import type { Fields } from "../../forms/fields.js";
import { AMOUNTS } from "./moves.js";
import {
  type Design,
  endingChoices,
  endingName,
  oneOrNone,
  rivalName,
  summaryOf,
  TALLY_TRACKS,
  trackName,
  wordingOf,
} from "./names.js";
import { thresholdsBlock } from "./thresholds.js";

const FOLDING = { most: 50, folds: true };

/** The format sets these two tracks' numbers. */
function isTally({ id }: Track): boolean {
  return TALLY_TRACKS.some((one) => one === id);
}

/** In this party's numbers. */
function trackSummary(track: Track, { setup }: Design): string {
  const { start = 0, thresholds = [] } = setup.tracks.find(({ id }) => id === track.id) ?? {};
  return summaryOf([
    !isTally(track) && localize("TRIALS.Track.startsAt", { start }),
    track.perRound !== 0 && localize("TRIALS.Track.eachRound", { amount: signed(track.perRound) }),
    thresholds.length > 0 &&
      localize("TRIALS.Track.thresholdsAt", { all: thresholds.map(({ at }) => at).join(", ") }),
  ]);
}

export function tracksBlock(fields: Fields, design: Design): FormBlock {
  const { written } = design;
  const name = trackName({ id: "", name: "" }, written.tracks.length);
  return listBlock<Track>(fields, "tracks", {
    ...{ ...FOLDING, label: `TRIALS.TrackList.${wordingOf(written)}`, add: "TRIALS.Track.add" },
    fresh: { id: "", name },
    title: trackName,
    summary: (track) => trackSummary(track, design),
    fields: (own, track) => [
      own.text("name", "TRIALS.Form.name"),
      !isTally(track) && own.select("kind", "TRIALS.Approach.kind", named(TRACK_KINDS, "TRIALS.TrackKind.")),
      own.select("visibility", "TRIALS.Track.visibility", named(VISIBILITIES, "TRIALS.TrackVisibility.")),
    ],
    blocks: (own, track) => [
      cellsBlock([
        !isTally(track) && own.number("start", "TRIALS.Track.start", AMOUNTS),
        !isTally(track) && own.number("min", "TRIALS.Track.min", AMOUNTS),
        !isTally(track) &&
          own.number("max", "TRIALS.Track.max", AMOUNTS, { placeholder: localize("TRIALS.Form.none") }),
        own.number("perRound", "TRIALS.Track.perRound", AMOUNTS),
        !isTally(track) && own.checkbox("scales", "TRIALS.Track.scales"),
      ]),
      thresholdsBlock(own, design, track),
    ],
  });
}

/** For giving the successes or the failures a name and thresholds. */
export function tallyButton({ written }: Design): FormBlock | false {
  const note = localize("TRIALS.Track.tallyHint");
  return (
    TALLY_TRACKS.some((id) => !written.tracks.some((track) => track.id === id)) && {
      button: { action: "addTallyTracks", label: "TRIALS.Track.addTally", icon: "fa-plus", note },
    }
  );
}

export function rivalsBlock(fields: Fields, { written }: Design): FormBlock {
  const endings = endingChoices(written);
  const usually = (ending: "victory" | "defeat"): string =>
    localize("TRIALS.Form.usual", { value: localize(`TRIALS.Ending.${ending}`) });
  return listBlock<Rival>(fields, "rivals", {
    ...{ ...FOLDING, label: "TRIALS.Rival.list", add: "TRIALS.Rival.add" },
    fresh: { id: "", name: localize("TRIALS.Rival.numbered", { number: written.rivals.length + 1 }) },
    title: rivalName,
    summary: ({ role, gap }) => localize(`TRIALS.RivalStart.${role}`, { gap }),
    picture: ({ picture }) => picture,
    fields: (own) => [own.text("name", "TRIALS.Form.name"), own.image("picture", "TRIALS.Design.picture")],
    blocks: (own, { role, onMeeting, onEscape }) => [
      cellsBlock([
        own.select("role", "TRIALS.Rival.role", named(RIVAL_ROLES, "TRIALS.RivalRole.")),
        own.number("gap", `TRIALS.RivalGap.${role}`, { min: 1, max: 20 }),
        own.number("pace", "TRIALS.Rival.pace", { min: 0, max: 10 }),
        own.number("every", "TRIALS.Rival.every", { min: 1, max: 10 }),
      ]),
      cellsBlock([
        own.select(
          "onMeeting",
          `TRIALS.RivalMeeting.${role}`,
          oneOrNone(endings, onMeeting, usually(role === "pursuer" ? "defeat" : "victory")),
        ),
        (role === "quarry" || onEscape !== null) &&
          own.select("onEscape", "TRIALS.Rival.onEscape", oneOrNone(endings, onEscape, usually("defeat"))),
      ]),
    ],
  });
}

function endingSummary({ id, counts, text }: OtherEnding, { written }: Design): string {
  const levels = written.tracks.flatMap((track, index) =>
    track.thresholds.filter(({ offer }) => offer === id).map(({ at }) => `${trackName(track, index)} ${at}`),
  );
  return summaryOf(shown([...levels, localize(`TRIALS.Ending.${counts}`), text]));
}

export function otherEndingsBlock(fields: Fields, design: Design): FormBlock {
  const { format, otherEndings } = design.written;
  const areOffers = format === "negotiation";
  return listBlock<OtherEnding>(fields, "otherEndings", {
    ...FOLDING,
    label: areOffers ? "TRIALS.OtherEnding.offers" : "TRIALS.OtherEnding.list",
    add: areOffers ? "TRIALS.OtherEnding.addOffer" : "TRIALS.OtherEnding.add",
    fresh: { id: "", name: endingName({ name: "" }, otherEndings.length) },
    title: endingName,
    summary: (ending) => endingSummary(ending, design),
    fields: (own) => [
      own.text("name", "TRIALS.Form.name"),
      own.select("counts", "TRIALS.OtherEnding.counts", named(ENDINGS, "TRIALS.Ending.")),
      own.prose("text", areOffers ? "TRIALS.OtherEnding.offerText" : "TRIALS.OtherEnding.text"),
    ],
    blocks: (own) => [outcomesBlock(own, "outcomes", "TRIALS.Happening.outcomes")],
  });
}
