/* A right solution of 20061: each board is one flat array, and blue is turned to lie like green. */
#include <stdio.h>

int green[24], blue[24], score;

int tiles_in(const int *board, int line) {
    int count = 0;
    for (int lane = 0; lane < 4; lane++) count += board[4 * line + lane];
    return count;
}

void take(int *board, int line) {
    for (int at = 4 * line + 3; at >= 4; at--) board[at] = board[at - 4];
    for (int at = 0; at < 4; at++) board[at] = 0;
}

void play(int *board, int lane, int wide, int tall) {
    int at = 4 + lane;
    while (at < 20 && !board[at + 4] && !board[at + 4 + wide]) at += 4;
    board[at] = board[at + wide] = board[at - 4 * tall] = 1;
    for (int line = 2; line < 6; line++) {
        if (tiles_in(board, line) == 4) {
            take(board, line);
            score++;
        }
    }
    while (tiles_in(board, 1) > 0) take(board, 5);
}

int main(void) {
    int n, t, x, y, tiles = 0;
    if (scanf("%d", &n) != 1) return 1;
    while (n-- && scanf("%d %d %d", &t, &x, &y) == 3) {
        play(green, y, t == 2, t == 3);
        play(blue, x, t == 3, t == 2);
    }
    for (int line = 0; line < 6; line++) tiles += tiles_in(green, line) + tiles_in(blue, line);
    printf("%d\n%d\n", score, tiles);
    return 0;
}
