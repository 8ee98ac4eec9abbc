export type Cell = [row: number, column: number];
export type Player = "A" | "B";
export type Language = "en" | "ko";

/** Where tiles slide after each removal. "in-rows" is along each half of a row, to the middle. */
export type Shift =
  "down" | "up" | "left" | "right" | "in-rows" | "out-rows" | "in-cols" | "out-cols";

export interface ShisenRules {
  rules?: "judge" | "classic";
  bends?: number;
  margin?: boolean;
  /** The same as the shift "down". */
  gravity?: boolean;
  shift?: Shift;
  /** Faces that match one another. */
  groups?: string[][];
}

export interface ShisenMove {
  face: string;
  /** Of the tile at the end of the path, if that is another face of the same group. */
  other_face?: string;
  /** A tile, the bends, and the other tile. Row or column -1, `rows` and `cols` are the margin. */
  path: Cell[];
}

/** For each game: its input, answer, witness, legal move and hint. */
export interface Games {
  coin: {
    input: { board: string[]; start?: Cell | null };
    answer: number;
    witness: { path: Cell[] };
    move: { to: Cell };
    hint: { to: Cell; length: number };
  };
  sets: {
    input: { n: number; operations: number[][] };
    answer: boolean[];
    witness: object;
    move: never;
    hint: never;
  };
  platforms: {
    input: { board: number[][]; aloc: Cell; bloc: Cell; turn?: Player };
    answer: number;
    witness: { winner: Player; moves: Cell[] };
    move: { to: Cell };
    hint: { to: Cell; winner: Player | null; length: number | null };
  };
  shisen: {
    input: { board: (string | string[])[] } & ShisenRules;
    answer: string;
    witness: { moves: ShisenMove[] };
    move: ShisenMove;
    hint: ShisenMove & { solvable: boolean | null };
  };
}

export type Game = keyof Games;
export type Playable = Exclude<Game, "sets">;
export type Position<G extends Game> = Games[G]["input"];
/** A position, or text in any form that the command line reads. */
export type Input<G extends Game> = Position<G> | string;

/** How far a search has come. The optional members are there once they are proved. */
export interface Proved {
  nodes: number;
  winner?: Player;
  min_length?: number;
  max_length?: number;
}
export type Progress = Proved & {
  seconds: number;
  /** Of a pack, from 1: the one that is being dealt. */
  level?: number;
};
export type Unanswered<G extends Game> = { game: G; answer: null } & Proved;

export type Solution<G extends Game> = {
  game: G;
  answer: Games[G]["answer"];
} & Games[G]["witness"];
export interface Explanation<G extends Game> {
  game: G;
  answer: Games[G]["answer"];
  steps: { caption: string; svg: string }[];
}
export interface Outcome<G extends Playable> {
  position: Position<G>;
  over: boolean;
  /** In shisen, "A" once the board is cleared. Always null in coin. */
  winner: Player | null;
}
/** What a classic shisen board comes with. */
export interface Level {
  /** A win. */
  moves?: ShisenMove[];
  /** The shares of games that random play and a sensible player win. */
  win_rate?: number;
  sensible_win_rate?: number;
  /** Set if it is only the closest to the difficulty. */
  missed?: boolean;
  /** With these three as options, it is dealt again. */
  difficulty?: number;
  seed?: string;
  dealer?: number;
}
export type Generated<G extends Game> = Position<G> & (G extends "shisen" ? Level : object);

export interface Options extends ShisenRules {
  lang?: Language;
  /** In seconds. At the limit, `answer` or the undecided hints are null. */
  timeLimit?: number;
  /** The most that the search's tables may take, in MiB. */
  memory?: number;
  /** Called about ten times a second. Return false to give up. */
  onProgress?: (progress: Progress) => unknown;
}

export interface GenerateOptions extends Options {
  /** A number, a date or any text. */
  seed?: number | bigint | string;
  count?: number;
  /** Such as "8x18". */
  size?: string;
  faces?: number;
  /** A name, a number from 0 to 100, or a range such as "10..90" for a pack that rises. */
  difficulty?: "easy" | "medium" | "hard" | number | `${number}` | `${string}..${string}`;
  /** The text of a layout file, or the name of a built-in layout. */
  layout?: string;
  names?: string[];
  closest?: boolean;
  dealer?: number;
  reshuffle?: Input<"shisen">;
}

/** Every call is synchronous, and throws an Error on bad input. */
export interface Myosu {
  solve<G extends Game>(game: G, input: Input<G>, options?: Options): Solution<G> | Unanswered<G>;
  explain<G extends Game>(
    game: G,
    input: Input<G>,
    options?: Options,
  ): Explanation<G> | Unanswered<G>;
  hint<G extends Playable>(
    game: G,
    input: Input<G>,
    options?: Options,
  ): { game: G; moves: Games[G]["hint"][] };
  generate<G extends Game>(game: G, options?: GenerateOptions): Generated<G>[];
  /** The legal moves, with no search. */
  moves<G extends Playable>(game: G, input: Input<G>, options?: Options): Games[G]["move"][];
  /** `move` is an item of `moves` or `hint`, a cell to go to, or the two tiles of a pair. */
  play<G extends Playable>(
    game: G,
    input: Input<G>,
    move: Games[G]["move"] | Cell | Cell[],
    options?: Options,
  ): Outcome<G>;
  /** Any form of input as a position. */
  parse<G extends Game>(game: G, input: Input<G>, options?: Options): Position<G>;
  /** A position as the judge gives it. */
  format<G extends Game>(game: G, input: Input<G>, options?: Options): string;
  games(options?: Options): { games: { name: Game; aliases: string[]; title: string }[] };
}
