import type { Locator } from "@playwright/test";

/** Saves a picture of all that the locator finds, one above another, or of only its top. */
export async function photograph(seat, subject: Locator, name: string, { height = Infinity } = {}) {
  await seat.page.mouse.move(0, 0);
  await seat.settle();
  const [first, last] = [await subject.first().boundingBox(), await subject.last().boundingBox()];
  const clip = { ...first, height: Math.min(height, last.y + last.height - first.y) };
  await seat.page.screenshot({ path: `docs/images/${name}.png`, clip, animations: "disabled" });
}
