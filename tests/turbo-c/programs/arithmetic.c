/* The sizes of numbers, their conversions, and the order of evaluation. */
#include <stdio.h>

int counter;
int next(void) { return ++counter; }
float third(float x) { return x / 3; }

int main(void)
{
    char c = 200;
    unsigned char u = 200;
    unsigned word = 65535u;
    long big = 100000L;
    unsigned long all = 0xffffffffUL;
    long double wide = 2.5L;
    float single = 0.1;
    int i, j, a[4] = {0};

    printf("%d %d %d %d %d %d\n", sizeof(int), sizeof(long), sizeof(float), sizeof(double), sizeof wide, sizeof 'a');
    printf("%d %d %u %ld %lu\n", c, u, word + 2, big * big, all / 7);
    printf("%d %d %d %d\n", -1 < 1u, -1L < 1u, all > 5, c < u + 0);
    printf("%d %d %d %d %u %d\n", -7 / 2, -7 % 2, -8 >> 1, 1 << 15, word >> 4, ~5 & 0xf ^ 3 | 64);
    printf("%d %ld %u %d\n", (int)-2.9, (long)1e9, (unsigned)40000.0, (char)300);
    printf("%d %d %.10f %.3Lf %.7f\n", single == 0.1, single == 0.1f, single, wide * wide, third(1));
    c += 100; u *= 2; big /= 0.5; word -= 70000L;
    printf("%d %d %ld %u\n", c, u, big, word);

    i = 5; j = i++ + ++i; printf("%d %d\n", i, j);
    i = 5; printf("%d\n", ++i + ++i + ++i);
    i = 1; i = i++; printf("%d\n", i);
    i = 5; printf("%d %d %d\n", i++, ++i, i);
    j = next() - next() * 10; printf("%d\n", j);
    counter = 0; j = counter * 2 + next() * 3; printf("%d\n", j);
    counter = 0; a[next()] = next(); printf("%d %d\n", a[1], a[2]);
    i = 0; j = (i && next()) + (!i || next()) + (i ? next() : 7); printf("%d %d\n", j, counter);
    return 0;
}
