// Moves the view of the map for a window's sake, and puts it back when that window closes.
import { distanceBetween, type Point } from "../../core/geometry/points.js";
import { shouldAnimate } from "../ui/motion.js";

interface Loan {
  borrower: Element;
  home: Point;
  /** Where the view came to rest. Undefined while it is on its way. */
  rest?: Point;
}

let loan: Loan | undefined;

function viewNow(): Point {
  const { x, y } = canvas.stage?.pivot ?? { x: 0, y: 0 };
  return { x, y };
}

/** A view that the GM has moved since is hers to keep. */
function standingLoan(): Loan | undefined {
  return loan?.rest && distanceBetween(loan.rest, viewNow()) > 1 ? undefined : loan;
}

async function panTo(view: Point): Promise<void> {
  if (shouldAnimate()) await canvas.animatePan(view);
  else canvas.pan(view);
}

export async function borrowView(view: Point, borrower: Element): Promise<void> {
  const before = standingLoan();
  const own: Loan = { borrower: before?.borrower ?? borrower, home: before?.home ?? viewNow() };
  loan = own;
  await panTo(view);
  own.rest = viewNow();
}

export function returnView(): void {
  const home = standingLoan()?.home;
  loan = undefined;
  if (home && canvas.ready) void panTo(home);
}

export function followBorrowers(): void {
  Hooks.on("closeApplicationV2", () => void (loan?.borrower.isConnected || returnView()));
  Hooks.on("canvasReady", () => void (loan = undefined));
}
