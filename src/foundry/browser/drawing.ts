// The window is rendered once. After that each of its regions is patched in place, so that focus and scroll stay.
import morphdom from "morphdom";
import { renderPanel } from "../ui/templates.js";

export type Region = "places" | "filters" | "tools" | "rows" | "preview";

const drawn = new WeakMap<Element, string>();

/** Each has a template of its name. */
export async function drawRegion(root: HTMLElement, region: Region, context: object): Promise<void> {
  const element = root.querySelector(`[data-region=${region}]`);
  const fingerprint = JSON.stringify(context);
  if (!element || drawn.get(element) === fingerprint) return;
  drawn.set(element, fingerprint);
  const html = await renderPanel({ template: `browser/${region}`, context });
  if (drawn.get(element) !== fingerprint) return;
  morphdom(element, `<div>${html}</div>`, {
    childrenOnly: true,
    getNodeKey: (node) => (node as Partial<HTMLElement>).dataset?.key,
  });
}
