// What the program and the module send, as app/explore/ writes it.

type Colour = "black" | "white";
type Winner = Colour | "draw";

/** A game with its whole history. The fields read as on a command line. */
interface Line {
  board: string;
  rules: string;
  position: string;
  toMove: Colour;
  moves: string[];
}

interface Point {
  name: string;
  x: number;
  y: number;
  neighbours: number[];
  stone: Colour | null;
}

/** A legal move's `twin` is the first move that a symmetry of the whole game carries it to. */
type Choice = { ban: null; twin: string } | { ban: string; repeats: number; why: string };

interface View {
  line: Line;
  axes: Record<string, string>;
  /** The rules, a sentence or two at a time. */
  explanation: string[];
  endless: boolean;
  lattice: boolean;
  points: Point[];
  toMove: Colour;
  /** By point, and "pass". */
  choices: Record<string, Choice>;
  ending: string | null;
  /** Also null where dead stones come off. */
  result: Winner | null;
  area: Record<Colour, number>;
}

/** What is not proved is null. `next` is the first move of a game that follows the proof. */
interface Verdict {
  winner: Winner | null;
  score: number | null;
  next: string | null;
}

interface Findings {
  proved: boolean;
  outOfMemory: boolean;
  verdict: Verdict;
  moves: Record<string, Verdict>;
}

interface Catalogue {
  protocol: number;
  presets: Record<string, string>;
  axes: Record<string, string>;
}

interface Progress {
  nodes: number;
  training: boolean;
}

/** A row of a table: the empty board, and the first moves that are decided, by their results. */
interface PublishedRow {
  board: string;
  rules: string;
  start: Verdict;
  moves: [names: string, winner: Winner, score: number | null][];
}

interface PageData {
  protocol: number;
  /** Differs from one build of the module to the next. */
  solver: string;
  published: PublishedRow[];
  /** The other pages of the site that this one is part of. */
  site: [text: string, address: string][];
  line: Line;
  numbering: number;
  caption: string;
  /** For the line's last position, and then for each one before it. */
  findings: Findings[];
  worker: string;
  module: string;
}

// The page's own.

type Outcome = "won" | "lost" | "drawn" | "unknown";
type Sight = "all" | "one-colour" | "hidden" | "no-board";

/** Everything that a link holds. */
interface Place {
  line: Line;
  /** How many of the line's moves are on the board. */
  at: number;
  /** Added to the number of each move. -1: the first move only explains a ko. */
  numbering: number;
  /** The person's colour, in a game against the solver. */
  player: Colour | null;
  sight: Sight;
}
