// The Verbosity words that the house knows, which a pupil's bot is given too.

/** Null if the server could not give them.
 * @param {import("../connection.js").Connection} connection a bot's @param {string} lang
 * @returns {Promise<Word[] | null>} */
export async function fetchWords(connection, lang) {
  /** @type {Word[]} */
  const words = [];
  for (let page = 1; page;) {
    const { fields, rows } = await connection.ask(`WORDS lang=${lang} page=${page}`);
    if (!fields) return null;
    words.push(...rows.map(({ secret, text }) => ({ secret, clues: text?.match(/\S+/g) ?? [] })));
    page = fields.next ?? 0;
  }
  return words;
}
