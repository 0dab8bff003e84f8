// What the server answers under /desk/.

type DeskTab = "lesson" | "register" | "work" | "results";

interface ClassSummary {
  name: string;
  stage: "unlisted" | "active" | "archived";
  is_visitors: boolean;
  runs_code: boolean;
}

interface ClassList {
  classes: ClassSummary[];
  first: string;
  has_a_list: boolean;
}

/** What each part of the desk can do. */
interface Desk {
  connection: import("../server/connection.js").Connection;
  class: ClassSummary;
  hasClasses: boolean;
  /** Sends a command, and then shows what it has changed. */
  ask: Act;
  open(name: string, job?: DeskTab): Promise<void>;
  refresh(isAfterChange?: boolean): Promise<void>;
}

interface Section {
  element: HTMLElement;
  /** Every few seconds. What seldom changes is fetched only on opening and after a change. */
  refresh(isAfterChange: boolean): Promise<unknown>;
}

type ListName = "pupils" | "words";

interface ListTarget {
  list: ListName;
  /** The list makes a class. */
  isNew: boolean;
  onApplied(className: string): unknown;
}

/** A pupil's cells are the first name, the surname, the playing name, the id and the listing; a word's are the secret
 * and its clues. */
interface ListInUse {
  rows: string[][];
  is_from_flag: boolean;
  most_bytes: number;
  most_rows: number;
}

interface ReadRow {
  line: number | null;
  text: string;
  cells: string[];
  remark: string | null;
  is_in: boolean;
}

interface ListReading {
  rows: ReadRow[];
  remarks: string[];
}

interface RowVerdict {
  /** None for a row that cannot be used. */
  name: string | null;
  note: string | null;
  news?: "" | "same" | "new" | "back" | "changed";
  change?: string | null;
  /** A known pupil who may be meant, and the cells if so. */
  perhaps?: [string, string[]] | null;
}

interface PupilSummary {
  id: number;
  name: string;
  full_name: string;
  is_listed: boolean;
}

interface PlayerPage {
  name: string;
  pupil: PupilSummary | null;
  totals: {
    name: string;
    game: string;
    games: number;
    wins: number;
    rating: number | null;
    ladder: number | null;
  }[];
  drafts: Draft[];
  exams: ExamResult[];
  tournaments: {
    started: string;
    game: string;
    entries: number;
    measure: Tournament["measure"];
    row: StandingRow;
  }[];
  games: {
    id: number;
    game: string;
    finished: string;
    players: string[];
    result: "win" | "draw" | "loss";
  }[];
}

interface Slip {
  full_name: string;
  name: string;
  key: string | null;
  qr: string[] | null;
}

interface Slips {
  page: string;
  host: string;
  port: number;
  is_local: boolean;
  slips: Slip[];
}

interface Excerpt<Row> {
  rows: Row[];
  has_more: boolean;
}

interface PastTournament {
  id: number;
  started: string;
  game: string;
  kind: "person" | "bot";
}

interface ExamResult {
  topic: string;
  passed: boolean;
  right: number;
  of: number;
  attempts: number;
}

interface Examinee {
  name: string;
  full_name: string | null;
  results: ExamResult[];
}
