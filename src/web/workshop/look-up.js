// A question to the server while the bot may have no connection.

import { Connection } from "../connection.js";

/** @template Answer @param {(connection: Connection) => Promise<Answer>} ask */
export async function lookUp(ask) {
  const connection = new Connection("screen");
  await connection.start();
  return ask(connection).finally(() => connection.close());
}
