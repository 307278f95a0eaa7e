import { button } from "./steps.js";

export async function openFiles(gm) {
  await gm.openTrials();
  await button(gm.sidebar, "Import and Export").click();
  const window = gm.page.locator(".tnt-files");
  const choose = (text) =>
    window
      .locator("[type=file]")
      .setInputFiles({ name: "trials.yaml", mimeType: "text/plain", buffer: Buffer.from(text) });
  return { window, choose, status: window.getByRole("status") };
}
