def step(board):
    """Returns the generation after a board, which is a list of rows of 0 and 1."""
    following = [[0] * len(row) for row in board]
    for r, row in enumerate(board):
        for c, cell in enumerate(row):
            square = [near[max(0, c - 1) : c + 2] for near in board[max(0, r - 1) : r + 2]]
            count = sum(map(sum, square)) - cell
            following[r][c] = int(count == 3 or (count == 2 and cell == 1))
    return following
