// The window around an application: its header, its place on the screen, and dragging it.
import { i18n } from "../i18n.js";
import { html } from "../html.js";

let topZ = 100;

export function fillFrame(element, { icon, resizable, contentTag, contentClasses }, id) {
  element.innerHTML = html`<div class="window-header">
      <i class="window-icon fa-fw ${icon || "hidden"}" aria-hidden="true"></i>
      <h1 class="window-title" id="${id}-title"></h1>
      <button
        type="button"
        class="header-control icon fa-solid fa-xmark"
        data-action="close"
        data-tooltip
        aria-label="${i18n.localize("Close Window")}"
      ></button>
    </div>
    ${resizable && html`<div class="window-resize-handle"></div>`}`;
  const content = document.createElement(contentTag);
  content.classList.add("window-content", ...contentClasses);
  element.firstElementChild.after(content);
  element.setAttribute("aria-labelledby", `${id}-title`);
  if (!element.matches("form, dialog")) element.setAttribute("role", "dialog");
  return content;
}

export function raise(element) {
  if (Number(element.style.zIndex) !== topZ) element.style.zIndex = ++topZ;
}

/** Sizes the element, centres it if it has no place yet, and keeps it within the viewport. */
export function place(element, position) {
  for (const key of ["width", "height"])
    element.style[key] = typeof position[key] === "number" ? `${position[key]}px` : "";
  element.style.maxHeight = "";
  const [spareX, spareY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  const left = Math.clamp(position.left ?? spareX / 2, 0, Math.max(spareX, 0));
  const top = Math.clamp(position.top ?? spareY / 2, 0, Math.max(spareY, 0));
  // Content that grows later, such as an opened <details>, scrolls instead of leaving the screen.
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, maxHeight: `${innerHeight - top}px` });
  return { ...position, left, top };
}

/** Follows a press until it is released, reporting how far the pointer has moved. */
export function trackPointer(start, onMove, onEnd) {
  const stop = new AbortController();
  const moved = (event) => [event.clientX - start.clientX, event.clientY - start.clientY];
  addEventListener("pointermove", (event) => onMove(...moved(event)), { signal: stop.signal });
  addEventListener(
    "pointerup",
    (event) => {
      stop.abort();
      onEnd?.(...moved(event));
    },
    { signal: stop.signal },
  );
}

export function makeDraggable(app) {
  app.element.addEventListener("pointerdown", (event) => {
    app.bringToFront();
    const { left, top, width, height } = app.element.getBoundingClientRect();
    if (event.target.matches(".window-resize-handle")) {
      trackPointer(event, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
    } else if (event.target.closest(".window-header") && !event.target.closest("button")) {
      trackPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
    }
  });
}
