/* Conway's Life on a board of 20 by 20. Usage: life FILE GENERATIONS, where FILE lists the live cells as x y. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SIZE 20

/* A border of dead cells all round saves testing for the edges. */
static int board[SIZE + 2][SIZE + 2];

static void step(void) {
    int next[SIZE + 2][SIZE + 2] = {{0}};
    for (int y = 1; y <= SIZE; y++) {
        for (int x = 1; x <= SIZE; x++) {
            int count = -board[y][x];
            for (int dy = -1; dy <= 1; dy++) {
                for (int dx = -1; dx <= 1; dx++) {
                    count += board[y + dy][x + dx];
                }
            }
            next[y][x] = count == 3 || (count == 2 && board[y][x]);
        }
    }
    memcpy(board, next, sizeof board);
}

static void print(void) {
    for (int y = 1; y <= SIZE; y++) {
        for (int x = 1; x <= SIZE; x++) {
            putchar(board[y][x] ? '*' : '-');
        }
        putchar('\n');
    }
    putchar('\n');
}

int main(int argc, char **argv) {
    FILE *in = argc == 3 ? fopen(argv[1], "r") : NULL;
    int count, x, y;
    if (in == NULL || fscanf(in, "%d", &count) != 1) {
        fputs("usage: life FILE GENERATIONS\n", stderr);
        return 1;
    }
    while (count-- > 0 && fscanf(in, "%d %d", &x, &y) == 2) {
        board[y + 1][x + 1] = 1;
    }
    for (int generation = 0; generation <= atoi(argv[2]); generation++) {
        print();
        step();
    }
    return 0;
}
