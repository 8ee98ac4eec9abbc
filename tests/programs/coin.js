const [, ...grid] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const memo = grid.map(() => []);

function land(r, c, dr, dc) {
  for (let left = Number(grid[r][c]); left > 0; left--) {
    r += dr;
    c += dc;
  }
  return go(r, c);
}

function go(r, c) {
  if ((grid[r]?.[c] ?? "H") === "H") return 0;
  if (memo[r][c] < 0) {
    console.log(-1);
    process.exit();
  }
  if (memo[r][c]) return memo[r][c];
  memo[r][c] = -1;
  const best = Math.max(land(r, c, 1, 0), land(r, c, -1, 0), land(r, c, 0, 1), land(r, c, 0, -1));
  return (memo[r][c] = best + 1);
}

console.log(go(0, 0));
