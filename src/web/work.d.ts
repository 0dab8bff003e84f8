// What the server answers under /work/ and /desk/work.

interface PupilsTask {
  name: string;
  title: string;
  is_open: boolean;
  due: number | null;
  attempts: number;
  /** In the queue, from 1, or 0 while it is being marked. */
  place: number | null;
  /** With the top mark. */
  mark: [number, number] | null;
  outing: HostedBot | null;
}

interface WorkList {
  name: string;
  tasks: PupilsTask[];
  most_bytes: number;
  too_big: string;
}

type CheckVerdict = "yes" | "no" | "unsure";
type WorkStatus = "ok" | "unclear" | "crash" | "timeout" | "illegal" | "no-build" | "missing";

/** A share is of the top mark, from 0 to 1. */
interface Rubric {
  top: number;
  weights: Record<string, number>;
  criteria: { id: string; name: string; weight: number }[];
  yardsticks: { score: number; share: number }[] | null;
}

interface Terms {
  is_open: boolean;
  due: number | null;
  note: string;
  rubric: Rubric;
}

interface Assignment {
  name: string;
  title: string;
  checks: { name: string; about: string }[];
  /** A bot's. */
  yardsticks: [string, number][] | null;
  /** Null until it is set. */
  terms: Terms | null;
  rows: WorkRow[];
}

type SetAssignment = Assignment & { terms: Terms };

interface WorkAttempt {
  id: number;
  number: number;
  at: number;
  is_imported: boolean;
  awaits_feedback: boolean;
  awaits_final: boolean;
}

type ListedAttempt = WorkAttempt & { is_late: boolean | null; files: string[] };

interface WorkRow {
  pupil: PupilSummary;
  attempts: number;
  last: WorkAttempt | null;
  is_late: boolean | null;
  extension: number | null;
  /** Null while it waits for the marker. */
  status: WorkStatus | null;
  found: {
    not_run: string | null;
    verdicts: Record<string, CheckVerdict>;
    mistakes: Record<string, string>;
    estimate: { score: number; low: number; high: number } | null;
    doubts: string[];
  } | null;
  /** What was found is not yet from a bot's final games. */
  is_practice: boolean;
  review: {
    verdicts: Record<string, CheckVerdict>;
    criteria: Record<string, number>;
    comment: string;
    lines: { attempt: number; path: string; line: number; text: string }[];
  };
  is_stale: boolean;
  proposed: number | null;
  range: [number, number];
  open: string[];
  own_mark: number | null;
  /** As in the spreadsheet. */
  mark: number | null;
  /** What handing back would give. */
  ready: number | null;
  returned: number | null;
  is_changed: boolean;
  /** Each other pupil's id, with a percentage. */
  similar: [number, number][];
}

/** One assignment of the class, for as long as a part of the desk shows it. */
interface OpenAssignment {
  get(): SetAssignment;
  /** Under /desk/. */
  path: string;
  refresh(): Promise<unknown>;
}

interface Equipment {
  obstacle: string | null;
  languages: string[];
  /** Each language with its tool. */
  missing: [string, string][];
}

interface BundleRow {
  origin: string;
  files: string[];
  flaw: string | null;
  perhaps: number[];
  is_certain: boolean;
  has_own: boolean;
}

/** One version of one of the workshop's files. */
interface Draft {
  name: string;
  version: number;
  at: number;
  text: string;
}

/** A handed-in bot that the server runs. */
interface HostedBot {
  assignment: string;
  goal: "tournament" | "ladder";
  is_over: boolean;
  games: number;
  rating: number | null;
  trouble: string | null;
}

/** From a run on the server. `lost` is the page's own, for a closed socket. */
type RunEvent =
  | { event: "ready"; notes: string[] }
  | { event: "unbuilt"; why: string; message: string }
  | { event: "answered"; line: string | null; fault: string | null; logs: string }
  | { event: "printed"; text: string }
  | { event: "files"; files: [string, string][] }
  | { event: "ended"; why: string | null }
  | { event: "lost" };
