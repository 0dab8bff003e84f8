// The page's own types. Those of the server's lines are in protocol.d.ts.

type Notice =
  | PlainNotice
  | NamedNotice
  | FinishedNotice
  | MovedForNotice
  | StoppedNotice
  | RoundNotice
  | SeatKeptNotice
  | PlayersNotice
  | CountdownNotice
  | RestoredNotice
  | StandingsNotice;

/** What may arrive unasked, or in a replay. */
type Line =
  | OkLine
  | NameOk
  | KeyOk
  | RoomLine
  | SeatLine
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

/** Why a connection ended. */
type CloseReason = ByeLine["reason"] | "lost";

/** Of the refusals that the page can do something about. */
type Cause = "door" | "outside" | "merge";

type Refusal = {
  ok: false;
  code: string;
  text: string;
  cause?: Cause;
  fields?: undefined;
  rows: never[];
};

/** An OK with its rows, or an ERR. */
type Reply<Ok = OkLine, Row = object> =
  { ok: true; code: ""; text: ""; cause?: undefined; fields: Ok; rows: Row[] } | Refusal;

type NoStandingsOk = ListingOk & { tournament?: undefined; running?: undefined };

/** By verb, the OK and the rows. */
interface Replies {
  NAME: [NameOk, never];
  CLAIM: [KeyOk, never];
  RULES: [ListingOk, TextRow];
  WHY: [ListingOk, WhyRow & Partial<MoveWhyRow & GuessWhyRow & HintWhyRow>];
  WHO: [ListingOk, PlayerRow];
  TABLES: [ListingOk, TableLine];
  TOP: [ListingOk, RankRow];
  STATS: [ListingOk, StatRow];
  HISTORY: [ListingOk, GameRow];
  REPLAY: [ListingOk, Line];
  STANDINGS: [StandingsOk | NoStandingsOk, StandingRow];
  CLASS: [ClassOk, PupilRow];
}

type VerbOf<Command> = Command extends `${infer Verb} ${string}` ? Verb : Command;
type Parts<Verb> = Verb extends keyof Replies ? Replies[Verb] : [OkLine, object];
type ReplyTo<Command> = Reply<Parts<VerbOf<Command>>[0], Parts<VerbOf<Command>>[1]>;

/** Sends a command from a game's controls. A refusal is shown to the player. */
type Act = <Command extends string>(command: Command) => Promise<ReplyTo<Command>>;

/** One game on show. It knows only what its lines have told it. */
interface GameView {
  element: HTMLElement;
  take(line: Line): void;
  /** Brings the element up to date, and returns one sentence on how things stand. */
  draw(): string;
  /** Whether it shows an outcome that a live game should linger on. */
  showsOutcome?(): boolean;
  /** How the game ended for the player, where the result alone does not say. */
  epilogue?(): string;
  /** Whether enough was played for the coach to say something. */
  hasCoach(): boolean;
  /** Opens the coach on the finished game. */
  showCoach(end: EndLine): void;
  /** Explains the game as it goes, for somebody who has never played it. */
  teach?(): void;
}

/** What the coach adds to a view of a stored game. */
interface CoachView {
  /** Whose moves it is about. */
  seat: number;
  element?: HTMLElement;
  /** Its word on the move in the round on show, once that has come. */
  verdict: Partial<MoveWhyRow> | undefined;
  explain?(cell: string): void;
}

type Query = Record<string, string | null>;

type Child = Node | string | number | false | null | undefined | Child[];
