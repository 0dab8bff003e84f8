// The lines of PROTOCOL.md as MODE json sends them, for the type checker. This file is not served.

type GameName = "mastermind" | "sharo" | "verbosity";
type Team = "a" | "b";
type RacerState = "playing" | "solved" | "conceded" | "exhausted" | "timeout" | "left";

interface Seating {
  game: GameName;
  table: string;
  players: string[];
  teams?: Team[];
}

interface TableLine extends Seating {
  type: "table";
  needs: number;
}

interface StartLine extends Seating {
  type: "start";
  you: number;
  token: string;
  rated: boolean;
  unrated: string | null;
  length?: number;
  digits?: number;
  tries?: number;
}

interface EndLine {
  type: "end";
  game: GameName;
  result: "win" | "loss" | "draw";
  winners: string[];
  id: number | null;
  secret?: string | null;
  places?: number[];
  totals?: number[];
}

interface TurnLine {
  type: "turn";
  ms: number;
  round?: number;
  centre?: string;
  moves?: string[];
  do?: "secret" | "clue" | "guess";
  points?: number;
}

interface NoticeLine {
  type: "notice";
  code: string;
  text: string;
  name?: string;
  state?: RacerState;
  secret?: string | null;
  running?: boolean;
}

interface ScoreLine {
  type: "score";
  try: number;
  guess: string;
  strikes: number;
  balls: number;
  seat?: number;
}

interface RoundLine {
  type: "round";
  round: number;
  alive: number[];
  heads: string[];
  follows: number[];
  contested: string[];
  board: string;
}

interface PhaseLine {
  type: "phase";
  turn: number;
  turns: number;
  phase: "secret" | "clues" | "guess";
  setters: string[];
  guessers: string[];
  cluers: string[];
  totals: number[];
}

interface HintLine {
  type: "hint";
  from: string;
  guess: string;
  letters: string;
  points: number;
}

interface ResultLine {
  type: "result";
  turn: number;
  team: Team;
  outcome: "solved" | "timeout" | "conceded" | "exhausted";
  points: number;
  totals: number[];
  secret: string | null;
}

type Line =
  | TableLine
  | StartLine
  | EndLine
  | TurnLine
  | NoticeLine
  | ScoreLine
  | RoundLine
  | PhaseLine
  | HintLine
  | ResultLine
  | { type: "progress"; seat: number; tries: number; state: RacerState }
  | { type: "out"; seat: number; name: string }
  | { type: "pass" }
  | { type: "waiting"; names: string[] }
  | { type: "secret"; word: string }
  | { type: "clue"; from: string; word: string }
  | { type: "say" | "team"; from: string; text: string }
  | { type: "bye"; reason: "quit" | "replaced" | "kicked" | "shutdown" };

/** An OK with its rows, or an ERR. What the fields and rows hold depends on the command. */
interface Reply {
  ok: boolean;
  /** Why it was refused. */
  text: string;
  fields: Record<string, any>;
  rows: any[];
}

interface GameRow {
  id: number;
  game: GameName;
  table: string;
  players: string[];
  winners: string[];
  result: "win" | "loss" | "draw" | null;
  finished: string;
}

interface PupilRow {
  name: string;
  kind: string;
  state: "lobby" | "waiting" | "playing" | "watching" | "dropped" | "absent";
  game: GameName | null;
  table: string | null;
  muted: boolean;
  trouble: "errors" | "idle" | "stuck" | "dropped" | "absent" | null;
}

/** Sends a command from a game's controls. A refusal is shown to the player. */
type Act = (command: string) => Promise<Reply>;

/** One game on show. It knows only what its lines have told it. */
interface GameView {
  element: HTMLElement;
  take(line: Line): void;
  /** Brings the element up to date, and returns one sentence on how things stand. */
  draw(): string;
}

type Child = Node | string | number | false | null | undefined | Child[];
