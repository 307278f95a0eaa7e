// One thing at a time goes wrong on a network that is otherwise perfect.
import { describe, expect, it } from "vitest";
import { seededDice } from "../../src/core/random.js";
import { PING_EVERY_MS } from "../../src/foundry/authority/timeouts.js";
import { textOf } from "../../src/foundry/trial/stored-text.js";
import { LATE_NOTICE, RELOAD_NOTICE } from "./audit.js";
import { GAMES } from "./games/index.js";
import { Server } from "./server.js";
import { seatFor, Tab } from "./tab.js";

const TRIAL = "challenge";
const PARTY_PAGE = "party";
const ANA = "Actor.ana";
const CHECK = { type: "check", actor: ANA, approach: "any", skill: "arcana", roll: { total: 20 } };
const MODIFIER = { type: "add", entry: { kind: "modifier", bonus: 2 } };
const SHOW_DCS = { type: "show", what: "dcs", shown: true };
/** Far past every timeout. */
const AGES = 300_000;
const pause = (paused) => ({ type: "pause", paused });

class Table {
  die = seededDice(1);
  /** For a message, the delay of each copy. */
  copies = () => [0];
  server = new Server({ latency: () => 10, copies: (message) => this.copies(message) });

  onError(error) {
    throw error;
  }

  onEffect() {
    return { ms: 10 };
  }

  wait(ms = 500) {
    return this.server.clock.run(ms);
  }

  async join(seat) {
    const tab = new Tab(this.server, typeof seat === "string" ? seatFor(seat) : seat, this, this.die);
    await this.wait();
    return tab;
  }

  async reload(tab, options) {
    tab.close(options);
    await this.wait();
    return this.join(tab.seat);
  }

  /** What the sender has been told, after that long. */
  async send(tab, command, ms) {
    let told;
    tab.send(TRIAL, command).then((verdict) => (told = verdict));
    await this.wait(ms);
    return told;
  }

  get stored() {
    return this.server.documents.get(TRIAL);
  }

  get log() {
    return JSON.parse(textOf(this.stored).state).state.log.map(({ kind }) => kind);
  }

  get definition() {
    return JSON.parse(textOf(this.stored).definition);
  }

  get flags() {
    return this.stored.flags["trials-and-traps"];
  }
}

async function seated() {
  const table = new Table();
  table.server.add(TRIAL, GAMES[0], { participants: [ANA, "Actor.bo"], level: 1 });
  table.server.add(PARTY_PAGE, GAMES.at(-1), {});
  const [gm, ana] = [await table.join("gm"), await table.join("ana")];
  expect(await table.send(gm, { type: "start" })).toBe("ok");
  return { table, gm, ana };
}

const repeatedAfter = (ms) => (message) => (message.kind === "request" ? [0, ms] : [0]);

describe("a repeated request", () => {
  it.each([false, true])(
    "that was refused is not applied later (another tab takes over: %s)",
    async (isDeposed) => {
      const { table, gm: first, ana } = await seated();
      const gm = await table.join("gm");
      await table.send(gm, pause(true));
      table.copies = repeatedAfter(5000);
      expect(await table.send(ana, CHECK)).toBe("paused");
      await table.send(gm, pause(false));
      if (isDeposed) {
        gm.close();
        expect(await table.send(first, pause(false), 2000)).toBe("ok");
      }
      await table.wait(20_000);
      expect(table.log).toEqual([]);
    },
  );

  it("counts once, though the ledger has forgotten it", async () => {
    const { table, gm } = await seated();
    const assistant = await table.join("assistant");
    table.copies = repeatedAfter(10_000);
    await table.send(assistant, MODIFIER);
    for (let count = 0; count < 110; count++) expect(await table.send(gm, pause(false), 70)).toBe("ok");
    await table.wait(20_000);
    expect(table.log).toEqual(["modifier"]);
  });

  it("from the same tab gets both senders an answer", async () => {
    const { table, ana } = await seated();
    const told = Promise.all([ana.send(TRIAL, CHECK, "same"), ana.send(TRIAL, CHECK, "same")]);
    await table.wait(20_000);
    expect([await told, table.log]).toEqual([["ok", "ok"], ["check"]]);
  });
});

describe("a command with no answer", () => {
  it("is not applied once its sender has given up", async () => {
    const { table, gm, ana } = await seated();
    gm.down.stall(16_000);
    expect(await table.send(ana, CHECK, 30_000)).toBe("noAnswer");
    expect(table.log).toEqual([]);
  });

  it("is known to have counted from its write alone", async () => {
    const { table, ana } = await seated();
    table.copies = ({ kind }) => (kind === "reply" ? [] : [0]);
    expect(await table.send(ana, CHECK)).toBe("ok");
  });

  it("is reported if it counts after all", async () => {
    const { table, gm, ana } = await seated();
    gm.up.stall(20_000);
    expect(await table.send(ana, CHECK, 30_000)).toBe("noAnswer");
    expect([table.log, ana.seat.notices]).toEqual([["check"], [LATE_NOTICE]]);
  });

  it.each([
    [true, [], [RELOAD_NOTICE]],
    [false, ["check"], []],
  ])("is followed up after its sender reloads (it was lost: %s)", async (isCutOff, log, notices) => {
    const { table, ana } = await seated();
    void ana.send(TRIAL, CHECK);
    await table.reload(ana, { isCutOff });
    await table.wait(20_000);
    expect([table.log, ana.seat.notices]).toEqual([log, notices]);
  });
});

describe("a write that lands after another tab has taken over", () => {
  /** The first tab's write is held up, and that tab closes. The second takes over. */
  async function overtaken(command) {
    const { table, gm, ana } = await seated();
    const assistant = await table.join("assistant");
    gm.up.stall(AGES);
    const told = assistant.send(TRIAL, command);
    await table.wait(100);
    gm.close();
    // Its sender cannot ask again in time.
    assistant.up.stall(20_000);
    return { table, ana, assistant, told, second: await table.join("gm") };
  }

  it("replaces nothing, even for a tab that never saw it land, and the next write clears it away", async () => {
    const { table, ana, assistant, second } = await overtaken(SHOW_DCS);
    assistant.close({ isCutOff: true });
    await table.wait(AGES / 2);
    expect(await table.send(ana, CHECK)).toBe("ok");
    second.close();
    await table.wait(AGES);
    expect(Object.keys(table.flags.saves)).toHaveLength(2);
    expect(await table.send(await table.join("gm"), MODIFIER)).toBe("ok");
    expect([table.log, table.definition.show]).toEqual([["check", "modifier"], undefined]);
    expect(Object.keys(table.flags.saves)).toHaveLength(1);
  });

  it("does not apply what the new tab has refused", async () => {
    const { table, gm, ana } = await seated();
    gm.up.stall(AGES);
    const told = ana.send(TRIAL, CHECK);
    await table.wait(100);
    const second = new Tab(table.server, seatFor("gm"), table, table.die);
    second.documents.delete(ANA);
    await table.wait(2 * AGES);
    expect([await told, table.log]).toEqual(["characterGone", []]);
  });

  it("stands if nothing else was written, and its sender is told", async () => {
    const { table, assistant, told } = await overtaken(MODIFIER);
    await table.wait(2 * AGES);
    expect([await told, assistant.seat.notices, table.log]).toEqual([
      "noAnswer",
      [LATE_NOTICE],
      ["modifier"],
    ]);
  });

  it("counts once, though the ledger has forgotten it when its sender's next try arrives", async () => {
    const { table, gm } = await seated();
    const assistant = await table.join("assistant");
    gm.up.stall(1000);
    void assistant.send(TRIAL, MODIFIER);
    await table.wait(100);
    assistant.up.stall(10_000);
    const second = await table.join("gm");
    await table.wait(1000);
    for (let count = 0; count < 110; count++) await table.send(second, pause(false), 70);
    await table.wait(20_000);
    expect(table.log).toEqual(["modifier"]);
  });

  it("does not replace a definition that a sheet has saved since", async () => {
    const { table, assistant, second } = await overtaken(SHOW_DCS);
    assistant.close({ isCutOff: true });
    const definition = JSON.stringify({ ...table.definition, level: 9 });
    void second.documents.get(TRIAL).update({ system: { definition } });
    await table.wait(2 * AGES);
    expect(table.definition.level).toBe(9);
  });
});

it("of two claims with one number one wins, and a claim that was held up replaces no later one", async () => {
  const { table, ana } = await seated();
  const rivals = [1, 2].map(() => new Tab(table.server, seatFor("gm"), table, table.die));
  await table.wait();
  const [acting, idle] = rivals[0].code.isActingTab() ? rivals : rivals.toReversed();
  expect([acting.code.isActingTab(), idle.code.isActingTab()]).toEqual([true, false]);
  idle.up.stall(20_000);
  acting.close();
  await table.wait();
  await table.join("gm");
  const last = await table.join("gm");
  await table.wait(30_000);
  expect([last.code.isActingTab(), await table.send(ana, CHECK)]).toEqual([true, "ok"]);
});

describe("a document's text", () => {
  it("takes a sheet's edit that undoes a command's, though the field is as it was", async () => {
    const { table, gm } = await seated();
    const { definition } = table.stored.system;
    await table.send(gm, SHOW_DCS);
    expect(table.definition.show.dcs).toBe(true);
    void gm.documents.get(TRIAL).update({ system: { definition } });
    await table.wait();
    await table.send(gm, MODIFIER);
    expect([gm.trial(TRIAL).definition.show.dcs, table.log]).toEqual([false, ["modifier"]]);
  });

  async function reopened(rewrite) {
    const { table, gm, ana } = await seated();
    const before = textOf(table.stored);
    await table.send(ana, CHECK);
    gm.close();
    await table.wait();
    const { flags, state = table.stored.system.state } = rewrite(textOf(table.stored), before);
    Object.assign(table.stored, { flags: { "trials-and-traps": flags }, system: { ...before, state } });
    return { table, told: await table.send(await table.join("gm"), MODIFIER) };
  }

  it.each([
    ["from a world with higher terms", (text) => ({ flags: { saves: { "00000500-elsewhere": text } } })],
    ["of format 1", ({ state }) => ({ state, flags: { written: "9.a", spares: { 0: null } } })],
    [
      "of format 1 that a late write had replaced",
      (text, { state }) => ({ state, flags: { written: "8.a", spares: { 1: { term: 9, ...text } } } }),
    ],
  ])("%s is played on, and leaves one save", async (_, rewrite) => {
    const { table } = await reopened(rewrite);
    expect(table.log).toEqual(["check", "modifier"]);
    expect(table.flags).toEqual({ saves: { [table.server.term]: expect.anything() } });
  });

  it.each([
    ["in a save", { flags: { saves: { 1: { state: '{"formatVersion":99}' } } } }],
    ["somewhere else", { state: '{"formatVersion":99}', flags: { saves: { 1: { state: "" } } } }],
  ])("that a newer release keeps %s is not written to", async (_, stored) => {
    const { table, told } = await reopened(() => stored);
    expect([told, table.flags]).toEqual(["unreadable", stored.flags]);
  });
});

describe("another GM tab", () => {
  async function watched(user = "gm") {
    const { table, gm, ana } = await seated();
    const idle = user === "gm" ? gm : await table.join(user);
    return { table, ana, idle, acting: user === "gm" ? await table.join("gm") : gm };
  }

  it.each([
    ["closes", "gm", (tab) => tab.close(), 100],
    ["crashes", "gm", (tab) => tab.close({ isCutOff: true }), 7500],
    ["hangs while its user is still listed", "assistant", (tab) => tab.down.stall(AGES), 7500],
  ])("takes over, and does what it missed, when the acting one %s", async (_, user, mishap, ms) => {
    const { table, idle, acting } = await watched(user);
    const done = [];
    idle.code.onActingTab(async () => done.push("long ago"));
    await table.wait(3 * PING_EVERY_MS);
    mishap(acting);
    idle.code.onActingTab(async () => done.push("missed"));
    await table.wait(ms);
    expect([idle.code.isActingTab(), done]).toEqual([true, ["missed"]]);
  });

  it("does again what the acting one was still busy with", async () => {
    const { table, idle, acting } = await watched();
    acting.code.onActingTab(() => new Promise(() => undefined));
    idle.code.onActingTab(() => idle.send(TRIAL, MODIFIER));
    await table.wait(10_000);
    acting.close();
    await table.wait();
    expect(table.log).toEqual(["modifier"]);
  });

  it.each([
    ["the acting one is slow", ({ acting }) => acting.down.stall(5500)],
    ["the acting one's timers are held back", ({ acting }) => (acting.shortestTimer = 60_000)],
    ["it cannot be heard", ({ idle }) => idle.up.stall(30_000)],
    ["it cannot hear", ({ idle }) => idle.down.stall(30_000)],
    ["a sender cannot hear", ({ ana }) => ana.down.stall(30_000)],
  ])("does not take over because %s", async (_, mishap) => {
    const { table, ...tabs } = await watched();
    const { term } = table.server;
    mishap(tabs);
    await table.send(tabs.ana, CHECK, 60_000);
    expect([table.server.term, table.log]).toEqual([term, ["check"]]);
  });
});

describe("writes", () => {
  it("are shared by commands that arrive together, each with its own verdict", async () => {
    const { table, gm, ana } = await seated();
    const writes = [];
    table.server.onStore = (write) => writes.push(write);
    const commands = [CHECK, MODIFIER, CHECK, CHECK].map((command) => ana.send(TRIAL, command));
    await table.wait();
    expect(await Promise.all(commands.slice(0, 2))).toEqual(["ok", "gmOnly"]);
    expect(writes[0].judged).toHaveLength(4);
    expect(gm.trial(TRIAL).state.log[0].kind).toBe("check");
  });

  it("to one trial do not wait for another's", async () => {
    const { table, gm, ana } = await seated();
    gm.documents.get(PARTY_PAGE).update = () => new Promise(() => undefined);
    void ana.send(PARTY_PAGE, { type: "dropGuard", actor: ANA });
    expect(await table.send(ana, CHECK)).toBe("ok");
  });
});
