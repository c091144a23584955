/* longjmp, signals, assertions that hold, and the functions that run at the end. */
#include <assert.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

jmp_buf back;

void dive(int depth)
{
    if (depth == 0)
        longjmp(back, 0);
    dive(depth - 1);
}

void caught(int number) { printf("signal %d\n", number); }
void first(void) { puts("listed first"); }
void second(void) { puts("listed second"); }

int main(void)
{
    int value = setjmp(back);
    printf("setjmp %d\n", value);
    if (value == 0)
        dive(5);
    assert(value == 1);
    signal(SIGINT, caught);
    raise(SIGINT);
    atexit(first);
    atexit(second);
    exit(0);
    return 1;
}
