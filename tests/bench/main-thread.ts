/** Gives a function that reads the CPU time of a tab's main thread, in milliseconds: script, style, layout and paint. */
export async function clockOf({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
}
