// One keystroke in a long cipher changes hundreds of squares. Those that are scrolled away change when they come back.
interface Paragraph {
  isInSight: boolean;
  waiting: Set<Element>;
}

const MARGIN = "100px";

/** `show` must read the square's state when it is called, which may be much later. */
export function whenInSight(show: (square: Element) => void): (square: Element) => void {
  const paragraphs = new WeakMap<Element, Paragraph>();

  function catchUp({ waiting }: Paragraph): void {
    for (const square of waiting) show(square);
    waiting.clear();
  }

  function watch(element: Element): Paragraph {
    const paragraph = { isInSight: true, waiting: new Set<Element>() };
    const follow = (entries: IntersectionObserverEntry[]): void => {
      paragraph.isInSight = entries.at(-1)?.isIntersecting ?? true;
      if (paragraph.isInSight) catchUp(paragraph);
    };
    const root = element.closest(".tnt-puzzle-main");
    new IntersectionObserver(follow, { root, rootMargin: MARGIN }).observe(element);
    paragraphs.set(element, paragraph);
    return paragraph;
  }

  return (square) => {
    const element = square.closest(".tnt-paragraph");
    if (!element) return show(square);
    const paragraph = paragraphs.get(element) ?? watch(element);
    paragraph.waiting.add(square);
    // This page's observer may not follow a window that has been detached from it.
    if (paragraph.isInSight || square.ownerDocument !== document) catchUp(paragraph);
  };
}
