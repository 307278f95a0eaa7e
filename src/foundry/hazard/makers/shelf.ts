// The library in the sidebar. It loads when it is first unfolded.
import { Folds } from "../../trial/folds.js";
import { renderPanel } from "../../trial/templates.js";
import { LibraryBench } from "./library.js";
import { wireBench } from "./wiring.js";

export async function stockShelf(shelf: HTMLElement): Promise<void> {
  const bench = new LibraryBench();
  const folds = new Folds();
  const rootId = foundry.utils.randomID();
  const form = Object.assign(document.createElement("form"), { className: "tnt-makers tnt-stack" });

  async function draw(): Promise<void> {
    const context = { ...(await bench.context()), rootId };
    form.innerHTML = await renderPanel({ template: "hazard/makers/library", context });
    folds.restore(form);
    bench.sift(form);
  }

  wireBench(form, () => bench, draw);
  await draw();
  shelf.append(form);
}
