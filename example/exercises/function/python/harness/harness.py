"""Calls a student's step(board), from life.py, once for each generation, and prints the last board."""
import contextlib
import json
import sys

generations = int(input())
board = json.loads(input())

# Whatever the student's code prints goes to standard error, where it is not taken for a board.
with contextlib.redirect_stdout(sys.stderr):
    from life import step

    for _ in range(generations):
        board = step(board)

for row in board:
    print("".join("1" if cell else "0" for cell in row))
