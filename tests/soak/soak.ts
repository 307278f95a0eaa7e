// Two GMs, one of them with two tabs, and six players play every feature over a bad network, and reload as they go.
import { pick, seededDice, shuffled } from "../../src/core/random.js";
import { applyCommand } from "../../src/core/trial/apply.js";
import { statusOf } from "../../src/core/trial/ledger.js";
import { overridesFor } from "../../src/core/trial/overrides.js";
import * as TIMEOUTS from "../../src/foundry/authority/timeouts.js";
import { Audit } from "./audit.js";
import { contextOf, PARTY } from "./games/common.js";
import { GAMES } from "./games/index.js";
import { Server, USERS } from "./server.js";
import { seatFor, Tab } from "./tab.js";

/** After so many commands, the table moves on to a new trial of each kind. */
const SCENE_LENGTH = 250;
/** Times are in milliseconds. The others come once in so many commands, on average. */
const PACE = { longestPause: 600, reload: 50, stall: 40, flurry: 1000, sharedId: 30, carelessCommand: 10 };
/** More than a ledger remembers, and quicker than a sender gives up. */
const FLURRY = { commands: 150, longestPause: 80 };
/** Twice all of the module's waits, end to end. */
const LONGEST_STALL =
  2 *
  Object.values(TIMEOUTS)
    .flat()
    .reduce((sum, ms) => sum + ms);

function badWeather(die) {
  const delay = () => (die(5) > 1 ? 0 : die(pick([300, 300, 3000, 30_000], die)));
  return {
    latency: () => 5 + die(40),
    // Pings come every second, and concern only GMs. Stalls upset them enough.
    copies: ({ kind }, { user }) =>
      kind === "ping" || kind === "pong"
        ? user.isGM
          ? [0]
          : []
        : Array.from({ length: pick([1, 1, 1, 1, 2, 3], die) }, delay),
  };
}

class Evening {
  upsets = { reloads: 0, ofActingTab: 0, stalls: 0 };
  #stalledUntil = 0;

  constructor(seed, commands) {
    const die = seededDice(seed);
    Object.assign(this, { die, commands, server: new Server(badWeather(die)) });
    for (let scene = 0; scene * SCENE_LENGTH < commands; scene++)
      for (const game of GAMES) this.server.add(`${game.kind}.${scene}`, game, pick(game.definitions, die));
    this.audit = new Audit(this.server);
    this.seats = [...USERS.map(({ id }) => id), "gm"].map(seatFor);
    for (const seat of this.seats) this.#open(seat);
  }

  async play() {
    const { die, server, audit } = this;
    let flurryEnds = 0;
    for (let count = 0; count < this.commands; count++) {
      if (die(PACE.flurry) === 1) flurryEnds = count + FLURRY.commands;
      const isFlurry = count < flurryEnds;
      do await server.clock.run(die((isFlurry ? FLURRY : PACE).longestPause));
      while (!this.seats.some(({ tab }) => tab.isOpen));
      const game = isFlurry ? GAMES.find(({ kind }) => kind === "puzzle") : pick(GAMES, die);
      this.#act(game, `${game.kind}.${Math.floor(count / SCENE_LENGTH)}`, `command${count}`);
      if (die(PACE.reload) === 1) this.#reload();
      if (die(PACE.stall) === 1) this.#stall();
    }
    // GM tabs never stop pinging, so it waits out the last stall and what that held up.
    const ms = server.clock.now;
    await server.clock.run(Math.max(0, this.#stalledUntil - ms) + LONGEST_STALL);
    const violations = audit.finish();
    const { sendings, effects, lateWrites } = audit;
    return { violations, sendings, effects, lateWrites, ...this.upsets, ms };
  }

  onError(error) {
    this.audit.onError(error);
  }

  onEffect(job, isDeposed) {
    const fails = this.die(100) === 1;
    if (!fails) this.audit.noteEffect(job, isDeposed);
    return { ms: this.die(150), fails };
  }

  #open(seat) {
    seat.tab = new Tab(this.server, seat, this, this.die);
  }

  #openSeats() {
    return this.seats.filter(({ tab }) => tab.isOpen);
  }

  #act(game, uuid, id) {
    const seat = pick(this.#openSeats(), this.die);
    const command = this.#choose(game, uuid, seat);
    // As when each of a user's tabs sees the same roll in chat.
    const isShared = this.die(PACE.sharedId) === 1;
    for (const sender of isShared ? this.#openSeats().filter(({ user }) => user === seat.user) : [seat]) {
      const sending = { id, kind: game.kind, command, seat: sender, tab: sender.tab };
      this.audit.sendings.push(sending);
      sender.tab.send(uuid, command, id).then((told) => (sending.told = told));
    }
  }

  /** Mostly something that would work, if the trial were as this tab last heard. */
  #choose(game, uuid, { tab, user }) {
    const { die } = this;
    const trial = tab.trial(uuid);
    const overrides = trial.ledger.effects.flatMap((entry) =>
      overridesFor(entry).map((type) => ({ type, effect: entry.id, isHeld: statusOf(entry) === "failed" })),
    );
    const override = pick(
      overrides.some(({ isHeld }) => isHeld)
        ? overrides.filter(({ isHeld }) => isHeld)
        : [null, ...overrides],
      die,
    );
    if (user.isGM && override && die(override.isHeld ? 2 : 10) === 1)
      return { type: override.type, effect: override.effect };

    const commands = shuffled(game.commands(trial, user.actor ?? pick(PARTY, die), die), die);
    const theirs = commands.filter(({ type }) => user.isGM || game.engine.playerCommands.includes(type));
    const context = {
      ...contextOf({ actor: user.actor, commandId: "a trial run", rollDie: die }),
      ...game.extraContext(uuid, this.server.clock.now),
    };
    if (die(PACE.carelessCommand) === 1) return commands[0];
    return (
      theirs.find((one) => applyCommand(game.engine, trial, one, context).ok) ?? theirs[0] ?? commands[0]
    );
  }

  /** The acting tab has more than its share of trouble. */
  #victim() {
    const seats = this.#openSeats();
    const acting = seats.find(({ tab }) => tab.code.isActingTab());
    return acting && this.die(3) === 1 ? acting : pick(seats, this.die);
  }

  #reload() {
    const seat = this.#victim();
    this.upsets.reloads++;
    if (seat.tab.code.isActingTab()) this.upsets.ofActingTab++;
    seat.tab.close({ isCutOff: this.die(2) === 1 });
    this.server.clock.after(500 + this.die(pick([3000, 3000, 20_000], this.die)), () => this.#open(seat));
  }

  #stall() {
    const { die } = this;
    const seat = this.#victim();
    if (!seat) return;
    this.upsets.stalls++;
    const ms = die(pick([1000, 5000, 20_000, 20_000, LONGEST_STALL], die));
    this.#stalledUntil = Math.max(this.#stalledUntil, this.server.clock.now + ms);
    for (const line of pick([["up"], ["down"], ["up", "down"]], die)) seat.tab[line].stall(ms);
  }
}

export function soak(seed, commands) {
  return new Evening(seed, commands).play();
}
