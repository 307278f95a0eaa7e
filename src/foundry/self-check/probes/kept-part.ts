import { template } from "../../../constants.js";
import { type RenderOptions, renderOnce } from "../../ui/kept-part.js";
import { withTemplates } from "../../ui/templates.js";
import { expectSame, listening, present } from "../support/expect.js";

class TwoParts extends withTemplates(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = { window: { frame: false, positioned: false } };
  static PARTS = { kept: { template: template("route/log") }, redrawn: { template: template("route/log") } };

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    renderOnce("kept", options);
  }
}

/** A board's drawing lives in a part that later renders must leave alone. Both parts here are empty lists. */
export async function partIsKept(): Promise<void> {
  const app = new TwoParts();
  try {
    await app.render({ force: true });
    const parts = ["kept", "redrawn"].map((name) =>
      present(name, app.element.querySelector(`[data-application-part="${name}"]`)),
    );
    await app.render();
    expectSame(
      "options.parts",
      parts.map(({ isConnected }) => isConnected),
      [true, false],
    );
    // The picker closes with the window that opened it.
    const { element } = app;
    let isThere: boolean | undefined;
    const listener = (): void => void (isThere = element.isConnected);
    await listening("closeApplicationV2", listener, () => app.close({ animate: false }));
    expectSame("closeApplicationV2", isThere, false);
  } finally {
    await app.close({ animate: false });
  }
}
