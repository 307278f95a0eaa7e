// What we rely on to play sounds, to switch tiles, lights and ambient sounds, and to show exhibits.
import { tileBox } from "../../../compat.js";
import { modulePath } from "../../../constants.js";
import { soundPath } from "../../../core/sounds.js";
import { valueAt } from "../../../systems/actor-data.js";
import { MOVEMENT_COST, terrainData } from "../../outcomes/ground.js";
import { renderPanel } from "../../ui/templates.js";
import { expectSame, expectSoon, present, skip } from "../support/expect.js";
import { corner, type Scratch, scratchId, SQUARE } from "../support/scratch.js";
import type { SelfCheckStep } from "../support/step.js";

const BELL = modulePath(soundPath("bell"));
const PICTURE = "icons/svg/mystery-man.svg";

/** The click that began the run should have unlocked them. Nothing is heard, as the volume is 0. */
async function audioChannels(): Promise<void> {
  expectSame("typeof game.audio.locked", typeof game.audio.locked, "boolean");
  if (game.audio.locked) skip("TRIALS.SelfCheck.Skip.audioLocked");
  for (const channel of ["environment", "interface"] as const) {
    const context = present(`game.audio.${channel}`, game.audio[channel]);
    const sound = new foundry.audio.Sound(BELL, { context });
    await sound.load();
    expectSame("Sound#failed", sound.failed, false);
    expectSame("Sound#context", sound.context === context, true);
    expectSame("Sound#duration", Math.round(sound.duration ?? 0), 1);
    await sound.play({ volume: 0 });
  }
}

async function scenerySwitches(scratch: Scratch): Promise<void> {
  const scene = scratch.get("scene");
  const kinds = {
    Tile: { width: SQUARE, height: SQUARE, texture: { src: PICTURE } },
    AmbientLight: {},
    AmbientSound: { path: BELL },
  };
  for (const [name, data] of Object.entries(kinds)) {
    // The typings cannot match the data to a type that varies.
    const type = name as "Tile";
    const made = present(
      name,
      (await scene.createEmbeddedDocuments(type, [{ ...corner(0, 0), ...data } as never]))?.[0],
    );
    await scene.updateEmbeddedDocuments(type, [{ _id: made.id, hidden: true }]);
    const { hidden } = made;
    await made.delete();
    expectSame(`${name}#hidden`, hidden, true);
  }
}

async function terrainKept(scratch: Scratch): Promise<void> {
  const data: RegionDocument.CreateData = { name: "Rubble", behaviors: [terrainData(2)] };
  const scene = scratch.get("scene");
  const [made] = await scene.createEmbeddedDocuments("Region", [data]);
  const region = present("Region", scene.regions.get(made?.id ?? ""));
  const cost = valueAt(region.behaviors.contents[0], "system.difficulties.walk");
  await region.delete();
  expectSame(`${MOVEMENT_COST}#difficulties.walk`, cost, 2);
}

async function tileLies(scratch: Scratch): Promise<void> {
  const data = { ...corner(3, 2), width: 2 * SQUARE, height: SQUARE, texture: { src: PICTURE } };
  const tile = present("Tile", (await scratch.viewedScene().createEmbeddedDocuments("Tile", [data]))?.[0]);
  const { box } = tileBox(tile);
  const corners = (): unknown[] => ["x", "y"].map((axis) => valueAt(tile, `object.bounds.${axis}`));
  await expectSoon("Tile#bounds", corners, [box.x, box.y]).finally(() => tile.delete());
}

/** The server cleans a message's text, and an exhibit is read back from that. */
async function exhibitKept(scratch: Scratch): Promise<void> {
  const data = { name: "Map", type: "image", src: PICTURE, image: { caption: "Here" } } as const;
  const journal = scratch.get("journal");
  const page = present("page", (await journal.createEmbeddedDocuments("JournalEntryPage", [data]))?.[0]);
  const pin = { ...corner(0, 0), entryId: journal.id, pageId: page.id };
  const note = present("Note", (await scratch.get("scene").createEmbeddedDocuments("Note", [pin]))?.[0]);
  expectSame("Note#page", note.page === page, true);
  await note.delete();

  const context = { picture: page.src, caption: page.image.caption };
  const message = await ChatMessage.create({
    content: await renderPanel({ template: "outcomes/exhibit", context }),
    // It marks the message as a leftover. The scratch actor's own would be withheld.
    speaker: { actor: scratchId(1) },
    whisper: [game.user.id],
  });
  const card = Object.assign(document.createElement("template"), {
    innerHTML: message?.content ?? "",
  }).content;
  await message?.delete();
  expectSame("img", card.querySelector(".tnt-exhibit-body img")?.getAttribute("src"), PICTURE);
  expectSame("figcaption", card.querySelector("figcaption")?.textContent, "Here");
  present("button", card.querySelector('button[data-action="openExhibit"]'));
}

export const SCENERY_PROBES: SelfCheckStep[] = [
  { name: "TRIALS.SelfCheck.Step.audio", run: audioChannels },
  { name: "TRIALS.SelfCheck.Step.scenery", run: scenerySwitches },
  { name: "TRIALS.SelfCheck.Step.terrain", run: terrainKept },
  { name: "TRIALS.SelfCheck.Step.tileBox", run: tileLies },
  { name: "TRIALS.SelfCheck.Step.exhibit", run: exhibitKept },
];
