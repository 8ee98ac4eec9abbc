const [first, ...rows] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [n, m] = first.split(" ").map(Number);
const grid = rows.map((row) => [...row]);

function sink(r, c) {
  if (r < 0 || r >= n || c <= 0 || c >= m || grid[r][c] !== "#") return; // fix: <= to <
  grid[r][c] = ".";
  sink(r, c + 1);
  sink(r + 1, c);
  sink(r, c - 1);
  sink(r - 1, c);
}

let answer = 0;
for (let r = 0; r < n; r++) {
  for (let c = 0; c < m; c++) {
    if (grid[r][c] === "#") {
      answer++;
      sink(r, c);
    }
  }
}
console.log(answer);
