/* Statements, old-style functions, pointers to functions and variable arguments. */
#include <stdarg.h>
#include <stdio.h>

average(a, b, scale) char a; long b; float scale; { return (a + b) * scale; }
int twice(int n) { return 2 * n; }
int square(int n) { return n * n; }
int (*choose(int which))(int) { return which ? square : twice; }
int fall_through(int n) { square(n); }
int counted(void) { static int calls = 10; return calls++; }
long factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

double sum(char *kinds, ...)
{
    va_list list;
    double total = 0;
    va_start(list, kinds);
    for (; *kinds; kinds++)
        total += *kinds == 'i' ? va_arg(list, int) : *kinds == 'l' ? va_arg(list, long) : va_arg(list, double);
    va_end(list);
    return total;
}

main()
{
    int (*table[2])(int), i = 0, n = 7;
    enum { RED, GREEN = 5, BLUE } colour = BLUE;

    table[0] = choose(0); table[1] = choose(1);
    printf("%d %d %d %d\n", average('\2', 4L, 0.5), table[0](5), (*table[1])(5), fall_through(3));
    counted();
    printf("%d %ld %g %d\n", counted(), factorial(12), sum("ild", 1, 70000L, 0.5), colour);
    switch (n % 3) {
    case 0: do { i++;
    case 2:      i++;
    case 1:      i++;
            } while ((n -= 3) > 0);
    }
    for (n = 0; ; n++) {
        if (n % 2) continue;
        switch (n) { default: i += 10; case 2: break; case 6: goto done; }
    }
done:
    printf("%d %d\n", i, n);
    return 0;
}
