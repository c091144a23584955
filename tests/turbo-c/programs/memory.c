/* Structs, unions, bit fields, initializers, and near, far and huge pointers. */
#include <dos.h>
#include <stdio.h>

struct point { char tag; int x; long y; };
struct flags { unsigned a : 3, b : 7; int c : 4; unsigned : 0; unsigned d : 9; };
union word { unsigned whole; struct { unsigned char low, high; } half; };
typedef struct node { int value; struct node *next; } Node;

struct point corners[] = { 'a', 1, 2, { 'b', 3 }, 'c' };
Node last = { 2 }, first = { 1, &last };
char *names[] = { "one", "two" + 1 }, grid[][4] = { "ab", "cdef" };
int table[3][2] = { { 1 }, 2, 3, 4 }, *cell = &table[1][1];
char far distant[3] = "hi";

struct point moved(struct point p, int by) { p.x += by; return p; }
int corner(int rows[][2]) { return rows[2][0] + **rows; }

int main(void)
{
    struct flags f = { 9, 100, -3, 300 };
    struct point p, q;
    union word w;
    char far *video = (char far *)MK_FP(0x1234, 0xfff0);
    char huge *wide = (char huge *)video;
    int local[5] = { 7, 8 }, *end = local + 5;

    printf("%d %d %d %d\n", sizeof p, sizeof f, sizeof corners, sizeof(char far *));
    f.b += 30; f.c--;
    printf("%d %d %d %d\n", f.a, f.b, f.c, f.d);
    q = p = moved(corners[1], 10);
    printf("%c %d %ld %d %d\n", q.tag, q.x, q.y, corners[1].x, moved(q, 1).x);
    w.whole = 0x1234;
    printf("%x %x %d\n", w.half.low, w.half.high, first.next->value);
    printf("%s %s %.4s %d %d %c\n", names[1], grid[0], grid[1], *cell, corner(table), distant[1]);
    printf("%d %d %d %d\n", end[-4], end - local, 1[local], local[4]);
    video += 0x20; wide += 0x20;
    printf("%Fp %Fp %ld\n", video, wide, wide - (char huge *)0x12340000L);
    return 0;
}
