/* Keys: Wait:5000 a */
/* The time of a loop that only waits is skipped. One that counts its turns keeps its pace. */
#include <bios.h>
#include <conio.h>
#include <stdio.h>

int main(void)
{
    long start = biostime(0, 0), turns;
    while (biostime(0, 0) < start + 3)
        ;
    printf("%ld ticks\n", biostime(0, 0) - start);
    for (turns = 0; turns < 2000 && !kbhit(); turns++)
        ;
    printf("%ld ticks\n", biostime(0, 0) - start);
    while (!kbhit())
        ;
    printf("%ld ticks\n", biostime(0, 0) - start);
    return 0;
}
