/* An Othello player that takes the move which flips the most discs.
 *
 *     turbo-othello play othello --white c:docs/examples/othello_player.c
 */

/* How many discs `me` would flip by playing on this square. 0 means that it may not. */
int flips(int a[8][8], int me, int column, int row)
{
    int right, down, total = 0;
    if (a[column][row] != 0)
        return 0;
    for (right = -1; right <= 1; right++)
        for (down = -1; down <= 1; down++) {
            int x = column + right, y = row + down, count = 0;
            /* The players are 1 and 2, so the other one is 3 - me. */
            while (x >= 0 && x < 8 && y >= 0 && y < 8 && a[x][y] == 3 - me) {
                x += right;
                y += down;
                count++;
            }
            if (x >= 0 && x < 8 && y >= 0 && y < 8 && a[x][y] == me)
                total += count;
        }
    return total;
}

void choose_move(int a[8][8], int me, int *column, int *row)
{
    int x, y, best = 0;
    for (x = 0; x < 8; x++)
        for (y = 0; y < 8; y++) {
            int count = flips(a, me, x, y);
            if (count > best) {
                best = count;
                *column = x;
                *row = y;
            }
        }
}
