// A browser tab that outlives a test. A new one costs a process, and has to fetch and compile every script again.
import { COMPILED_PREFIX } from "../sandbox/common/storage.js";

/** What these do to a page cannot be taken back, so a tab on which a test has used one is not used again. */
const LASTING = [
  "addInitScript",
  "addLocatorHandler",
  "clock",
  "emulateMedia",
  "exposeBinding",
  "exposeFunction",
  "on",
  "once",
  "route",
  "routeWebSocket",
  "setDefaultTimeout",
  "setExtraHTTPHeaders",
  "setViewportSize",
];

export class Tab {
  /** Is given whatever the page logs as an error. */
  onError = () => {};
  #context;
  #requests = new Set();
  #requestsEnded = 0;
  #isAltered = false;
  #isLeft = false;
  #emulateMedia;
  #hasMotion = true;

  /** A context each: Chromium draws a background tab only once a second, and each user has their own storage. */
  static async open(browser, viewport) {
    const context = await browser.newContext({ viewport });
    return new Tab(context, await context.newPage());
  }

  constructor(context, page) {
    this.#context = context;
    this.page = page;
    const report = (text) => this.#isLeft || this.onError(text);
    page.on("framenavigated", (frame) => {
      if (!this.#isLeft || frame !== page.mainFrame()) return;
      this.#isLeft = false;
      // The page that was left may have asked for something at the last moment.
      for (const request of this.#requests)
        if (!request.isNavigationRequest()) this.#requests.delete(request);
    });
    page.on("pageerror", (error) => report(error.stack));
    page.on("console", (message) => {
      if (message.type() === "error") report(`${message.text()} ${message.location().url}`);
    });
    page.on("request", (request) => {
      // A page that is left does not always report the end of its requests.
      if (request.isNavigationRequest() && request.frame() === page.mainFrame()) this.#requests.clear();
      this.#requests.add(request);
    });
    for (const event of ["requestfinished", "requestfailed"])
      page.on(event, (request) => void (this.#requests.delete(request) && this.#requestsEnded++));

    this.#emulateMedia = page.emulateMedia.bind(page);
    for (const name of LASTING) {
      const member = page[name];
      const get = () => {
        this.#isAltered = true;
        return member;
      };
      Object.defineProperty(page, name, { get });
    }
  }

  async allowMotion(hasMotion) {
    if (hasMotion !== this.#hasMotion)
      await this.#emulateMedia({ reducedMotion: hasMotion ? "no-preference" : "reduce" });
    this.#hasMotion = hasMotion;
  }

  /** Waits for the work in hand, and gives a count of all that the tab has done, or NaN if it awaits a file. */
  async finishWork() {
    // A worker answers only between tasks. One that has ended has nothing left to do.
    await Promise.allSettled(this.page.workers().map((worker) => worker.evaluate(() => {})));
    const activity = await this.page.evaluate(() => sandbox.echo().then(sandbox.finishWork));
    return this.#requests.size > 0 ? NaN : activity + this.#requestsEnded;
  }

  /**
   * Forgets what it stored. False if the tab cannot be made as new. Its page stays, hidden and unheard, until the next
   * one replaces it, because a blank page between them would cost a second navigation.
   */
  async reset() {
    if (this.#isAltered || this.page.isClosed() || this.#context.pages().length > 1) return false;
    this.#isLeft = true;
    await this.page.evaluate((kept) => {
      document.documentElement.hidden = true;
      Storage.prototype.setItem = () => {};
      sessionStorage.clear();
      for (const key of Object.keys(localStorage)) if (!key.startsWith(kept)) localStorage.removeItem(key);
    }, COMPILED_PREFIX);
    await this.page.mouse.move(0, 0);
    return true;
  }

  close() {
    return this.#context.close();
  }
}
