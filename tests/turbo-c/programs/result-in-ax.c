/* Assembler finds the result of a call in AX, and the high word of a long one in DX. */
#include <stdio.h>

long wide(void) { return 0x30004L; }
int narrow(void) { return -7; }

int main(void)
{
    int low, high, small;
    wide();
    asm mov low, ax
    asm mov high, dx
    narrow();
    asm mov small, ax
    printf("%d %d %d\n", high, low, small);
    return 0;
}
