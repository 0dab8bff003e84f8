// What the projector leaves out. A spectator is told secrets, and the whole room is not.

const MASK = "•";

/** The line as a room may see it, or null. Lines that are not known to be harmless are dropped.
 * @param {Line} line @returns {Line | null} */
export function maskSecrets(line) {
  switch (line.type) {
    case "start":
    case "round":
    case "progress":
    case "phase":
    case "clue":
      return line;
    case "score": {
      const isRight = line.strikes === line.guess.length;
      return isRight ? { ...line, guess: MASK.repeat(line.strikes) } : line;
    }
    case "hint":
      // A near miss, such as the plural, spells the secret out.
      return { ...line, guess: "", letters: MASK.repeat([...(line.letters ?? "")].length) };
    case "result":
    case "end":
      return { ...line, secret: "" };
    default:
      return null;
  }
}
