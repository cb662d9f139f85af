import sys
from collections import Counter

name = sys.argv[1]
width, height, generations = map(int, sys.argv[2:5])
numbers = [int(word) for word in open(name).read().split()[1:]]
ages = {(r, c): 0 for r, c in zip(numbers[::2], numbers[1::2]) if r < height and c < width}
edge = "*" + "-" * width + "*"
for generation in range(generations + 1):
    rows = [[" "] * width for _ in range(height)]
    for (r, c), age in ages.items():
        rows[r][c] = str(age) if age < 10 else "X"
    print(edge, *("|" + "".join(row) + "|" for row in rows), edge, sep="\n")
    print("\n" if generation < generations else "\nFinished")
    counts = Counter((r + dr, c + dc) for r, c in ages for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc)
    ages = {
        (r, c): ages.get((r, c), -1) + 1
        for (r, c), n in counts.items()
        if 0 <= r < height and 0 <= c < width and (n == 3 or n == 2 and (r, c) in ages)
    }
