// Who the player is and where they sit, kept so that a reload or a lost connection changes neither.

import { pause, thisTab } from "./site.js";

/** After a reload the server may not have seen the old connection close yet. */
const NAME_RETRIES_MS = [300, 1000];

export class Player {
  #connection;

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  get name() {
    return thisTab.get("name");
  }

  get hasKey() {
    return thisTab.get("key") !== "";
  }

  /** The arguments of the last `JOIN`, unless a tournament has seated the player since. */
  get lastJoin() {
    return thisTab.get("lastJoin");
  }

  /** The finished turns of a Verbosity match, which `RESUME` does not repeat.
   * @returns {ResultLine[]} */
  get results() {
    return JSON.parse(thisTab.get("results") || "[]");
  }

  /** @param {string} name @param {string} key */
  async signIn(name, key) {
    const reply = await this.#connection.ask(`NAME ${name} ${key}`);
    if (reply.ok) thisTab.set({ name: reply.fields.name, key });
    return reply;
  }

  async claim() {
    const reply = await this.#connection.ask("CLAIM");
    if (reply.ok) thisTab.set({ key: reply.fields.key });
    return reply;
  }

  /** @param {string} joining */
  async join(joining) {
    const reply = await this.#connection.ask(`JOIN ${joining}`);
    if (reply.ok) thisTab.set({ lastJoin: joining, unplayed: `JOIN ${joining}` });
    return reply;
  }

  /** @param {string} table */
  async watch(table) {
    const reply = await this.#connection.ask(`WATCH ${table}`);
    if (reply.ok) thisTab.set({ unplayed: `WATCH ${table}` });
    return reply;
  }

  /** @param {string} command */
  async move(command) {
    const reply = await this.#connection.ask(command);
    if (reply.ok && !/^(WHY|ROLE)/.test(command)) thisTab.set({ unplayed: "" });
    return reply;
  }

  async leave() {
    const reply = await this.#connection.ask("LEAVE");
    if (reply.fields.code !== "offline") this.forgetSeat();
    return reply;
  }

  forgetSeat() {
    thisTab.set({ token: "", unplayed: "", results: "" });
  }

  /** @param {Line} line */
  take(line) {
    if (line.type === "start" && line.token !== thisTab.get("token")) {
      thisTab.set({ token: line.token ?? "", results: "" });
    }
    if (line.type === "result") thisTab.set({ results: JSON.stringify([...this.results, line]) });
    if (line.type === "end") {
      const wasCalledOff = line.result === "draw" && line.winners.length === 0;
      if (wasCalledOff) thisTab.set({ token: "" });
      else this.forgetSeat();
    }
    if (line.type !== "notice") return;
    if (line.code === "renamed") thisTab.set({ name: line.name ?? "", key: "" });
    if (line.code === "round") thisTab.set({ lastJoin: "", unplayed: "" });
    if (line.code === "stopped") thisTab.set({ unplayed: "" });
  }

  /**
   * Takes back the seat or else the name, on a new connection. The server clears a game that is
   * dropped before its first move, so that one is asked for again.
   * @returns {Promise<Reply | null>} why the name was refused, if it was
   */
  async comeBack() {
    if (thisTab.get("token")) {
      const resumed = await this.#connection.ask(`RESUME ${thisTab.get("token")}`);
      // By the reply to this, the END of a game that is already over has arrived.
      const settled = await this.#connection.ask("PING");
      if (!settled.ok) return settled;
      if (resumed.ok && thisTab.get("token")) return null;
      thisTab.set({ token: "" });
    }
    const named = await this.#takeNameBack();
    if (!named.ok) return named;
    // A key may have brought a seat back with the name.
    await this.#connection.ask("PING");
    const unplayed = thisTab.get("unplayed");
    if (!unplayed || thisTab.get("token")) return null;
    const again = await this.#connection.ask(unplayed);
    if (!again.ok && again.fields.code !== "offline") this.forgetSeat();
    return null;
  }

  async #takeNameBack() {
    let reply = await this.signIn(this.name, thisTab.get("key"));
    for (const ms of NAME_RETRIES_MS) {
      if (reply.fields.code !== "name-taken") break;
      await pause(ms);
      reply = await this.signIn(this.name, thisTab.get("key"));
    }
    return reply;
  }
}
