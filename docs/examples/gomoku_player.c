/* A Gomoku player that makes its own rows longer, and stops the other's.
 *
 *     turbo-othello play gomoku --white c:docs/examples/gomoku_player.c
 */

#define SIZE 15

/* How many stones of `who` follow this point in one direction. */
int run(int a[SIZE][SIZE], int who, int x, int y, int right, int down)
{
    int count = 0;
    for (x += right, y += down; x >= 0 && x < SIZE && y >= 0 && y < SIZE; x += right, y += down) {
        if (a[x][y] != who)
            break;
        count++;
    }
    return count;
}

/* What a stone on this point would be worth to `who`. */
int worth(int a[SIZE][SIZE], int who, int x, int y)
{
    static int right[4] = {1, 0, 1, 1}, down[4] = {0, 1, 1, -1};
    static int by_neighbours[5] = {0, 1, 8, 64, 1000};
    int way, total = 0;
    for (way = 0; way < 4; way++) {
        int count = run(a, who, x, y, right[way], down[way]) + run(a, who, x, y, -right[way], -down[way]);
        total += by_neighbours[count < 4 ? count : 4];
    }
    return total;
}

void choose_move(int a[SIZE][SIZE], int me, int *column, int *row)
{
    int x, y, best = -1;
    for (x = 0; x < SIZE; x++)
        for (y = 0; y < SIZE; y++)
            if (a[x][y] == 0) {
                /* The players are 1 and 2, so the other one is 3 - me. */
                int value = 3 * worth(a, me, x, y) + 2 * worth(a, 3 - me, x, y);
                if (x == SIZE / 2 && y == SIZE / 2)
                    value++;
                if (value > best) {
                    best = value;
                    *column = x;
                    *row = y;
                }
            }
}
