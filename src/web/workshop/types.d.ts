// The workshop's types.

/** What a bot returns: a move, or null for none. */
type Answer = string | null;

/** Why a bot made no move. A line of 0 is an unknown one. */
interface Fault {
  kind:
    | "syntax"
    | "threw"
    | "noFunction"
    | "noAnswer"
    | "slow"
    | "slowStart"
    | "refused"
    | "noStart"
    | "program"
    | "noLine";
  detail: string;
  line: number;
  /** What a compiler or a program on the server said. */
  output?: string;
}

/** What came of loading a bot, or of asking it for a move. */
interface Attempt {
  logs: string[];
  answer?: Answer;
  /** The whole line, from a program that prints its own. */
  command?: string;
  fault?: Fault;
  /** The fault is the network's. */
  isCutOff?: boolean;
}

interface Step extends Attempt {
  turn: TurnLine;
  /** How many of the game's lines came before it. */
  at: number;
}

/** A game as the bot played it. */
interface GameRecord {
  start: StartLine;
  program: Program;
  lines: Line[];
  steps: Step[];
  /** None if the bot left it. */
  end?: EndLine;
  seed?: number;
}

/** One version's results, by seed from 1: what `scoreOf` makes of each game. */
interface Measurement {
  code: string;
  scores: number[];
}

type Project = `${GameName}-bot` | "mastermind" | "verbosity";
/** By its extension. */
type Language = "js" | "py" | "cpp" | "c" | "java";

interface Program {
  project: Project;
  language: Language;
  code: string;
}

type Bots = Record<GameName, Program>;

/** A hundred games, or as many as were played, with those that are worth a look. */
interface Hundred {
  game: GameName;
  level: string;
  scores: number[];
  /** The last version's. */
  earlier?: number[];
  toStudy: GameRecord[];
}

interface Offer {
  /** By their titles. */
  languages: string[];
  may_run: boolean;
  tasks: string[];
}

interface Word {
  secret: string;
  clues: string[];
}

interface Replies {
  WORDS: [ListingOk, { secret: string; text: string | null }];
}
