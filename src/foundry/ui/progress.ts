/** Quicker work shows nothing. */
const QUIET_MS = 600;

/** Says what share of the work is done. */
export type Report = (share: number) => void;

/** Shows Foundry's progress bar while work goes on for long. */
export async function withProgress<T>(message: string, work: (report: Report) => Promise<T>): Promise<T> {
  let bar: foundry.applications.ui.Notifications.Notification<"info"> | undefined;
  let pct = 0;
  const timer = window.setTimeout(() => {
    bar = ui.notifications.info(message, { progress: true, console: false });
    bar.update({ pct });
  }, QUIET_MS);
  try {
    return await work((share) => {
      // A full bar goes away.
      pct = Math.min(share, 0.99);
      bar?.update({ pct });
    });
  } finally {
    window.clearTimeout(timer);
    if (bar) ui.notifications.remove(bar);
  }
}

/** For tasks that have all begun. */
export function allWithProgress<T>(message: string, tasks: Promise<T>[]): Promise<T[]> {
  let done = 0;
  return withProgress(message, (report) =>
    Promise.all(tasks.map((task) => task.finally(() => report(++done / tasks.length)))),
  );
}
