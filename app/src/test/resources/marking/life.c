#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int width, height;
static int lived[50][80], next[50][80];

static int at(int r, int c) {
    if (r < 0 || c < 0 || r >= height || c >= width) return 0;
    return lived[r][c] > 0;
}

static void step(void) {
    for (int r = 0; r < height; r++)
        for (int c = 0; c < width; c++) {
            int n = 0;
            for (int dr = -1; dr <= 1; dr++)
                for (int dc = -1; dc <= 1; dc++)
                    if (dr || dc) n += at(r + dr, c + dc);
            int lives = n == 3 || (n == 2 && lived[r][c] > 0);
            next[r][c] = lives ? lived[r][c] + 1 : 0;
        }
    memcpy(lived, next, sizeof lived);
}

static void edge(void) {
    putchar('*');
    for (int x = 0; x < width; x++) putchar('-');
    puts("*");
}

static void show(void) {
    edge();
    for (int y = 0; y < height; y++) {
        putchar('|');
        for (int x = 0; x < width; x++) {
            int age = lived[y][x] - 1;
            putchar(age < 0 ? ' ' : age < 10 ? '0' + age : 'X');
        }
        puts("|");
    }
    edge();
}

int main(int argc, char **argv) {
    FILE *in = fopen(argv[1], "r");
    int count, row, column, generations = atoi(argv[4]);
    width = atoi(argv[2]), height = atoi(argv[3]);
    if (fscanf(in, "%d", &count) != 1) return 1;
    while (fscanf(in, "%d %d", &row, &column) == 2)
        if (row >= 0 && column >= 0 && row < height && column < width) lived[row][column] = 1;
    for (int g = 0; g <= generations; g++) {
        if (g > 0) printf("\n\n");
        show();
        step();
    }
    printf("\nFinished\n");
    return 0;
}
