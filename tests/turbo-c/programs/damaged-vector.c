/* A stray write into the timer's vector does not stop the program. */
#include <dos.h>
#include <stdio.h>

int main(void) {
    pokeb(0, 4 * 8 + 3, 0x12);
    delay(200);
    puts("alive");
    return 0;
}
