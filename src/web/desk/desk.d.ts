// What the server answers under /desk/.

type ListName = "pupils" | "words";

/** A pupil's cells are the first name, the surname and the playing name; a word's are the secret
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
  /** The same class, as it was last used. */
  earlier: string[][];
}

interface RowVerdict {
  name: string | null;
  note: string | null;
  is_fault: boolean;
  /** The boxes of a known pupil who may be meant. */
  perhaps: string[] | null;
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
