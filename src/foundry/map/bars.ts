// Where Foundry draws a token's bars, which the HUD would cover.
import type { Box } from "../../core/geometry/points.js";

/** Of a square, and of a square for a token that is two or more high. Rounded up from Foundry's. */
const THICKNESS = { small: 0.09, large: 0.14 };

interface Shown {
  visible?: boolean;
}
type Bars = Shown & { bar1?: Shown; bar2?: Shown };

/** One that this user is not shown has no height. A token's own fields follow it as it is animated. */
export function barsOf(token: TokenDocument): { top: Box; bottom: Box } {
  const { x, y } = token;
  const { width, height } = token.getSize();
  const bars = token.object?.bars as Bars | undefined;
  const thickness = (height / token.height) * THICKNESS[token.height >= 2 ? "large" : "small"];
  const heightOf = (bar: Shown | undefined): number => (bars?.visible && bar?.visible ? thickness : 0);
  const [top, bottom] = [heightOf(bars?.bar2), heightOf(bars?.bar1)];
  return {
    top: { x, y, width, height: top },
    bottom: { x, y: y + height - bottom, width, height: bottom },
  };
}
