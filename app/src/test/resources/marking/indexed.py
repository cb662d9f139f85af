import sys

width, height, generations = map(int, sys.argv[2:5])
numbers = [int(word) for word in open(sys.argv[1]).read().split()[1:]]
cells = set(zip(numbers[::2], numbers[1::2]))
lived = [[int((r, c) in cells) for c in range(width)] for r in range(height)]
edge = "*" + "-" * width + "*"
for generation in range(generations + 1):
    rows = ("|" + "".join([" 0123456789X"[min(n, 11)] for n in row]) + "|" for row in lived)
    print(edge, *rows, edge, sep="\n")
    print("\n" if generation < generations else "\nFinished")
    # The mistake: r - 1 and c - 1 are never tested.
    threes = [[(a[c - 1] > 0) + (a[c] > 0) + (c + 1 < width and a[c + 1] > 0) for c in range(width)] for a in lived]
    below = threes[1:] + [[0] * width]
    lived = [
        [n + 1 if x + y + z == 3 or n and x + y + z == 4 else 0 for n, x, y, z in zip(lived[r], threes[r - 1], threes[r], below[r])]
        for r in range(height)
    ]
