const button = (action: string): string => `#trials [data-action="${action}"]`;

/** What each step of the tour points at. */
export const TOUR_STEPS = {
  tab: '#sidebar button[data-tab="trials"]',
  browser: button("openBrowser"),
  challenge: button("newChallenge"),
  hazard: button("openLibrary"),
  route: button("newBoard"),
  puzzle: button("newPuzzle"),
  trials: "#trials .tnt-groups",
  help: "#trials .tnt-help",
};
