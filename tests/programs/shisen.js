function solution(m, n, board) {
  const grid = board.map((row) => [...row]);
  const tiles = {};
  grid.forEach((row, r) => row.forEach((face, c) => face >= "A" && (tiles[face] ??= []).push(r, c)));

  function open(face, corners) {
    let [r, c] = corners[0];
    for (const [y, x] of corners) {
      while (r !== y || c !== x) {
        r += Math.sign(y - r);
        c += Math.sign(x - c);
        if (grid[r][c] !== "." && grid[r][c] !== face) return false;
      }
    }
    return true;
  }
  function linked(face) {
    const [r, c, y, x] = tiles[face];
    const viaRow = (row) => open(face, [[r, c], [row, c], [row, x], [y, x]]);
    const viaCol = (col) => open(face, [[r, c], [r, col], [y, col], [y, x]]);
    return viaRow(r) || viaCol(c);
  }

  let order = "";
  while (Object.keys(tiles).length > 0) {
    const before = order;
    for (const face of Object.keys(tiles).sort()) {
      if (!linked(face)) continue;
      const [r, c, y, x] = tiles[face];
      grid[r][c] = grid[y][x] = ".";
      delete tiles[face];
      order += face;
      break;
    }
    if (order === before) return "IMPOSSIBLE";
  }
  return order;
}
