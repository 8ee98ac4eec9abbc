def solution(board, aloc, bloc):
    print("debug", aloc)
    rows, cols = len(board), len(board[0])

    def play(me, foe):
        r, c = me
        if not board[r][c]:
            return 0
        board[r][c] = 0
        games = []
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < rows and 0 <= x < cols and board[y][x]:
                games.append(1 + play(foe, [y, x]))
        board[r][c] = 1
        wins = [game for game in games if game % 2]
        return min(wins) if wins else max(games, default=0)

    return play(aloc, bloc)


print(solution([[1, 1]], [0, 0], [0, 1]))
