// The page's own types. Those of the server's lines are in protocol.d.ts.

type Notice =
  | PlainNotice
  | NamedNotice
  | FinishedNotice
  | MovedForNotice
  | StoppedNotice
  | RoundNotice
  | StandingsNotice;

/** What may arrive unasked, or in a replay. */
type Line =
  | TableLine
  | StartLine
  | EndLine
  | TurnLine
  | Notice
  | ChatLine
  | ByeLine
  | ScoreLine
  | ProgressLine
  | RoundLine
  | OutLine
  | PassLine
  | WaitingLine
  | PhaseLine
  | SecretLine
  | ClueLine
  | HintLine
  | ResultLine
  | StandingRow;

/** An OK with its rows, or an ERR. What the fields and rows hold depends on the command. */
interface Reply {
  ok: boolean;
  /** Why it was refused. */
  text: string;
  fields: Record<string, any>;
  rows: any[];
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
