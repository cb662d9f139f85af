"""Conway's Life on a board whose edges wrap. Usage: python3 life.py GENERATIONS, with the board on standard input."""
import sys


def neighbours(board, row, column):
    rows, columns = len(board), len(board[0])
    count = 0
    for r in range(row - 1, row + 2):
        for c in range(column - 1, column + 2):
            if r != row or c != column:
                count += board[r % rows][c % columns]
    return count


def step(board):
    following = [[False] * len(board[0]) for _ in board]
    for row, cells in enumerate(board):
        for column, alive in enumerate(cells):
            count = neighbours(board, row, column)
            following[row][column] = count == 3 or (alive and count == 2)
    return following


rows, columns = map(int, input().split())
board = [[symbol == "#" for symbol in input()] for _ in range(rows)]
for _ in range(int(sys.argv[1])):
    board = step(board)
for cells in board:
    print("".join("#" if alive else "." for alive in cells))
