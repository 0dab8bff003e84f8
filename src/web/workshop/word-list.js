// The Verbosity words that the house knows, which a pupil's bot is given too.

/** Null if the server could not give them.
 * @param {import("../server/connection.js").Connection} connection a bot's @param {string} lang
 * @returns {Promise<Word[] | null>} */
export async function fetchWords(connection, lang) {
  const { ok, rows } = await connection.askAll(`WORDS lang=${lang}`);
  return ok ? rows.map(({ secret, text }) => ({ secret, clues: text?.match(/\S+/g) ?? [] })) : null;
}
