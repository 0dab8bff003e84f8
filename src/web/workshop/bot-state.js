// What a bot in the workshop does next. It has no I/O: an event goes in, and actions come out.

/**
 * @typedef {object} GameRequest A game that a task waits for.
 * @property {string} join What follows `JOIN`. "" waits for a tournament to seat the bot.
 * @property {number} [seed] The one in `join`.
 * @property {(record: GameRecord) => void} resolve
 * @property {(halt: Error) => void} reject
 */

/**
 * A bot goes round idle, waiting (to send `JOIN`) and joined, until a tournament enters it or it
 * is halted. In a tournament it stays in its seat whatever goes wrong.
 * @typedef {{is: "idle"}
 *   | {is: "waiting" | "joined", request: GameRequest}
 *   | {is: "entered", request?: GameRequest}
 *   | {is: "halted", why: string, wasEntered: boolean}} Phase
 */

/**
 * `isSeated` says whether the connection has a seat in a game that goes on.
 * @typedef {{type: "request", request: GameRequest, isSeated: boolean}
 *   | {type: "join-refused", why: string, isSeated: boolean}
 *   | {type: "reconnected"}
 *   | {type: "signed-in", isSeated: boolean}
 *   | {type: "notice", notice: Notice}
 *   | {type: "game-over", record?: GameRecord}
 *   | {type: "halt", why: string}} BotEvent
 */

/**
 * @typedef {{do: "join", join: string}
 *   | {do: "ping" | "drop-game"}
 *   | {do: "deliver", record: GameRecord, request?: GameRequest}
 *   | {do: "reject", request: GameRequest, why: string}} BotAction
 */

export class BotState {
  /** @type {Phase} */
  #phase;
  /** After a lost connection, a game that was joined before the name is back would be a guest's. */
  #hasName = true;

  /** @param {boolean} isForTournament */
  constructor(isForTournament) {
    this.#phase = { is: isForTournament ? "entered" : "idle" };
  }

  get isEntered() {
    return this.#phase.is === "entered" || (this.#phase.is === "halted" && this.#phase.wasEntered);
  }

  /** @param {BotEvent} event @returns {BotAction[]} */
  handle(event) {
    switch (event.type) {
      case "request":
        return this.#request(event.request, event.isSeated);
      case "join-refused":
        return this.isEntered || event.isSeated ? [] : this.#halt(event.why);
      case "reconnected":
        this.#hasName = false;
        return [];
      case "signed-in":
        this.#hasName = true;
        if (event.isSeated) return [];
        // Its `JOIN` may never have arrived.
        if (this.#phase.is === "joined") this.#phase = { ...this.#phase, is: "waiting" };
        return this.#join();
      case "notice":
        return this.#notice(event.notice);
      case "game-over":
        return this.#gameOver(event.record);
      case "halt":
        return this.#halt(event.why);
    }
  }

  /** @param {GameRequest} request @param {boolean} isSeated @returns {BotAction[]} */
  #request(request, isSeated) {
    const phase = this.#phase;
    if (phase.is === "halted") return [{ do: "reject", request, why: phase.why }];
    if (phase.is === "entered" && request.join) return [{ do: "reject", request, why: "" }];
    this.#phase = phase.is === "entered" ? { is: "entered", request } : { is: "waiting", request };
    return isSeated ? [] : this.#join();
  }

  /** @returns {BotAction[]} */
  #join() {
    if (this.#phase.is !== "waiting" || !this.#hasName) return [];
    const { request } = this.#phase;
    this.#phase = { is: "joined", request };
    return [{ do: "join", join: request.join }];
  }

  /** @param {Notice} notice @returns {BotAction[]} */
  #notice(notice) {
    if (this.#phase.is === "entered" || this.#phase.is === "halted") return [];
    if (notice.code === "round" || (notice.code === "stopped" && notice.why === "tournament")) {
      return [{ do: "drop-game" }, ...this.#interrupt({ is: "entered" }, "")];
    }
    return notice.code === "stopped" ? this.#halt(notice.text) : [];
  }

  /** @param {GameRecord | undefined} record none if the bot never saw the game start
   * @returns {BotAction[]} */
  #gameOver(record) {
    const phase = this.#phase;
    /** A tournament stops waiting for a silent bot, so this shows that it is still there. @type {BotAction[]} */
    const ping = phase.is === "entered" ? [{ do: "ping" }] : [];
    if (!record) return ping;
    if (phase.is === "halted") return [{ do: "deliver", record }];
    // A seat that came back with the name is an earlier run's, and only the ladder counts it.
    if (phase.is === "waiting" && (phase.request.seed || !record.start.rated)) return this.#join();
    const request = this.#moveTo({ is: phase.is === "entered" ? "entered" : "idle" });
    return [...ping, { do: "deliver", record, request }];
  }

  /** @param {string} why */
  #halt(why) {
    if (this.#phase.is === "halted") return [];
    return this.#interrupt({ is: "halted", why, wasEntered: this.isEntered }, why);
  }

  /** @param {Phase} next @param {string} why @returns {BotAction[]} */
  #interrupt(next, why) {
    const request = this.#moveTo(next);
    return request ? [{ do: "reject", request, why }] : [];
  }

  /** Returns the request that was open. @param {Phase} next */
  #moveTo(next) {
    const earlier = this.#phase;
    this.#phase = next;
    return "request" in earlier ? earlier.request : undefined;
  }
}
