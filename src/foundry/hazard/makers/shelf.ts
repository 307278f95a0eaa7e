// The library in the sidebar. It loads when it is first unfolded.
import { Folds } from "../../trial/folds.js";
import { noteFocus } from "../../trial/keeping-place.js";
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
    const html = await renderPanel({ template: "hazard/makers/library", context });
    const top = form.querySelector(".tnt-bench")?.scrollTop;
    const restoreFocus = noteFocus(form);
    folds.remember(form);
    form.innerHTML = html;
    folds.restore(form);
    bench.sift(form);
    form.querySelector(".tnt-bench")?.scrollTo({ top });
    restoreFocus();
  }

  shelf.append(form);
  wireBench(form, () => bench, draw);
  await draw();
}
