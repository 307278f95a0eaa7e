// Getting about in the picture: by the arrow keys, by searching, by dragging, and by tracing a node's arrows.
import { plainWords } from "../../core/words.js";

const OPENER = "[data-action=openNode]";
const FILTERED = ".tnt-cluster, .tnt-link-list > ul > li, .tnt-lone, .tnt-lone > .tnt-node";

function nodeAround(target: EventTarget | null): HTMLElement | null {
  return (target as Element | null)?.closest?.<HTMLElement>(".tnt-picture [data-node]") ?? null;
}

function arrowsOf(node: HTMLElement, end: "from" | "to"): HTMLElement[] {
  const selector = `[data-${end}="${CSS.escape(node.dataset.node ?? "")}"]`;
  return [...(node.closest(".tnt-cluster")?.querySelectorAll<HTMLElement>(selector) ?? [])];
}

/** Right follows an arrow and Left goes back along one. Up and Down go through every node. */
function neighbourOf(node: HTMLElement, key: string): Element | null | undefined {
  if (key === "ArrowRight" || key === "ArrowLeft") {
    const [near, far] = key === "ArrowRight" ? (["from", "to"] as const) : (["to", "from"] as const);
    const ids = arrowsOf(node, near).map(({ dataset }) => dataset[far]);
    const others =
      node.closest(".tnt-cluster")?.querySelectorAll<HTMLElement>("[data-node]:not(.tnt-repeat)") ?? [];
    return [...others].find((other) => other !== node && ids.includes(other.dataset.node)) ?? null;
  }
  const all = [
    ...(node.closest(".tnt-picture")?.querySelectorAll("[data-node]:not([hidden], [hidden] *)") ?? []),
  ];
  const here = all.indexOf(node);
  const to = (
    { ArrowUp: here - 1, ArrowDown: here + 1, Home: 0, End: all.length - 1 } as Record<string, number>
  )[key];
  return to === undefined ? undefined : (all[to] ?? null);
}

function onKey(event: KeyboardEvent): void {
  const node = nodeAround(event.target);
  const next = node ? neighbourOf(node, event.key) : undefined;
  if (next === undefined) return;
  // Foundry would move a token, or the view.
  event.stopPropagation();
  event.preventDefault();
  next?.querySelector("button")?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** The nodes are one stop for Tab between them: the one that is focused, or else the first that a search has left. */
export function keepTabStop(root: HTMLElement): void {
  const find = (selector: string): Element | null => root.querySelector(`.tnt-picture ${selector}`);
  const before = find(`${OPENER}[tabindex="0"]`);
  const stop = find(`${OPENER}:focus`) ?? find(`.tnt-match ${OPENER}`) ?? before ?? find(OPENER);
  before?.setAttribute("tabindex", "-1");
  stop?.setAttribute("tabindex", "0");
}

const wordsOfNodes = new WeakMap<Element, string>();

/** Marks the nodes that the search finds, hides what is not linked to any, and gives the first. Nothing is laid out again. */
export function markMatches(root: HTMLElement): Element | null {
  const words = plainWords(root.querySelector("input")?.value ?? "")
    .split(" ")
    .filter(Boolean);
  const matches = (node: Element): boolean => {
    if (!wordsOfNodes.has(node)) wordsOfNodes.set(node, plainWords(node.textContent ?? ""));
    return words.every((word) => wordsOfNodes.get(node)?.includes(word));
  };
  for (const node of root.querySelectorAll(".tnt-node"))
    node.classList.toggle("tnt-match", words.length > 0 && matches(node));
  for (const part of root.querySelectorAll(FILTERED))
    part.toggleAttribute("hidden", words.length > 0 && !part.matches(".tnt-match, :has(.tnt-match)"));
  const first = root.querySelector(".tnt-match");
  root.querySelector("[data-no-match]")?.toggleAttribute("hidden", words.length === 0 || first !== null);
  return first;
}

function trace(root: HTMLElement, node: HTMLElement | null): void {
  for (const one of root.querySelectorAll(".tnt-traced")) one.classList.remove("tnt-traced");
  root.querySelector(".tnt-trace[d]")?.removeAttribute("d");
  if (!node) return;
  const labels = [...arrowsOf(node, "from"), ...arrowsOf(node, "to")];
  for (const label of labels) label.classList.add("tnt-traced");
  const lines = labels.map(({ dataset }) => dataset.line).join("");
  node.closest(".tnt-cluster")?.querySelector(".tnt-trace")?.setAttribute("d", lines);
}

function dragToScroll({ target, buttons, movementX, movementY, pointerType }: PointerEvent): void {
  if (buttons === 1 && pointerType === "mouse" && (target as Element).matches(".tnt-picture"))
    (target as Element).scrollBy(-movementX, -movementY);
}

export function bindNavigation(root: HTMLElement): void {
  root.addEventListener("keydown", onKey);
  root.addEventListener("pointerover", ({ target }) => trace(root, nodeAround(target)));
  root.addEventListener("focusin", ({ target }) => {
    trace(root, nodeAround(target));
    keepTabStop(root);
  });
  root.addEventListener("pointerdown", ({ target, pointerId }) => {
    const element = target as Element;
    if (!element.closest("[data-node]")) element.closest(".tnt-picture")?.setPointerCapture(pointerId);
  });
  root.addEventListener("pointermove", dragToScroll);
}
