import type { Game } from "../../src/index.js";

export const samples: Record<Game, [string, ...string[]]> = {
  coin: [
    "5 7\n2444443\nH34H433\n3234HH3\n4HH3434\n22333HH\n",
    "3 7\n3942178\n1234567\n9123532\n",
    "4 4\n3994\n9999\n9999\n2924\n",
  ],
  sets: [
    "6 7\n0 0 4\n0 2 6\n1 4 6\n0 4 2\n0 1 5\n1 0 6\n1 5 2\n",
    "7 8\n0 1 3\n1 1 7\n0 7 6\n1 7 1\n0 3 7\n0 4 2\n0 1 1\n1 1 1\n",
  ],
  platforms: [
    "4 5\n1 1 1 1 1\n1 1 0 1 1\n1 1 1 1 1\n0 1 1 1 1\n0 0\n2 3\n",
    "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]\n",
    "[[1,1,1],[1,0,1],[1,1,1]], [1,0], [1,2]\n",
  ],
  shisen: [
    "6 8\na3 d2 c2 b3 d2 e1 d1 e2\nb1 b3 a1 a2 a1 b2 e1 a2\na2 a3 c2 e2 c1 b1 d2 b2\nb3 c2 a3 c1 e2 d2 b1 c1\nb2 b3 a1 e1 e1 a1 a2 d1\na3 c2 b1 d1 e2 b2 d1 c1\n",
    '4, 4, [".ZI.", "M.**", "MZU.", ".IU."]\n',
    '2, 2, ["AB", "BA"]\n',
  ],
};

/** The sizes on offer for a new board. The first is the default. */
export const sizes: Record<Game, string[]> = {
  coin: ["7x7", "5x5", "10x10", "20x20", "50x50"],
  sets: ["11x14", "7x8", "20x40", "1000x1000"],
  platforms: ["5x5", "3x3", "4x4", "6x6", "7x7", "8x8"],
  shisen: ["6x8", "4x6", "10x8", "6x14", "9x16", "8x18", "12x24", "14x26", "16x30"],
};

export const LAYOUTS = ["diamond", "gates", "heart", "pyramid", "ring"];
