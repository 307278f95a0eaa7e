// Notifications and tooltips. Both treat their text as HTML, as Foundry does.
import { escapeHTML } from "../../common/utils.js";
import { setUntrackedTimeout } from "../activity.js";
import { cleanHTML, html, raw, toElement } from "../html.js";
import { i18n } from "../i18n.js";
import { strict } from "../strict.js";

const NOTIFICATION_MS = 5000;
const TOOLTIP_DELAY_MS = 500;

function notify(
  message,
  type = "info",
  { localize = false, format, permanent = false, progress = false } = {},
) {
  let text = message instanceof Error ? message.message : String(message);
  if (format)
    text = i18n.format(
      text,
      Object.fromEntries(Object.entries(format).map(([key, value]) => [key, escapeHTML(value)])),
    );
  else if (localize) text = i18n.localize(text);
  const element = toElement(html`<div class="notification ${type}"><p>${raw(cleanHTML(text))}</p></div>`);
  const remove = () => element.remove();
  element.addEventListener("click", remove);
  if (!permanent && !progress) setTimeout(remove, NOTIFICATION_MS);
  document.getElementById("notifications").append(element);
  if (!progress) return { message: text, type, remove };
  const bar = element.appendChild(toElement(html`<progress value="0" aria-label="${text}"></progress>`));
  const update = ({ pct }) => (pct >= 1 ? remove() : (bar.value = pct));
  return { message: text, type, remove, update };
}

export const notifications = strict("ui.notifications", {
  notify,
  remove: (notification) => notification.remove(),
  info: (message, options) => notify(message, "info", options),
  success: (message, options) => notify(message, "success", options),
  warn: (message, options) => notify(message, "warning", options),
  error: (message, options) => notify(message, "error", options),
});

function showTooltip(tooltip, target) {
  const { tooltip: key, tooltipText } = target.dataset;
  if (tooltipText || !key) tooltip.textContent = tooltipText || target.ariaLabel;
  else tooltip.innerHTML = cleanHTML(i18n.localize(key));
  tooltip.hidden = !tooltip.textContent || !target.isConnected;
  const { left, top, width, bottom } = target.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  tooltip.style.left = `${Math.clamp(left + (width - offsetWidth) / 2, 4, innerWidth - offsetWidth - 4)}px`;
  tooltip.style.top = `${bottom + offsetHeight + 8 < innerHeight ? bottom + 4 : top - offsetHeight - 4}px`;
}

export function activateTooltips() {
  const tooltip = document.body.appendChild(toElement(html`<div id="tooltip" role="tooltip" hidden></div>`));
  let timer;
  function hide() {
    clearTimeout(timer);
    tooltip.hidden = true;
  }
  document.addEventListener("pointerdown", hide);
  document.addEventListener("pointerover", (event) => {
    hide();
    const target = event.target.closest("[data-tooltip], [data-tooltip-text]");
    if (target) timer = setUntrackedTimeout(() => showTooltip(tooltip, target), TOOLTIP_DELAY_MS);
  });
}
