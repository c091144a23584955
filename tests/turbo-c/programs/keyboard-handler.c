/* Keys: a Shift+F8 Wait:200 Ctrl+F9 Wait:200 b Wait:200 */
/* A handler of interrupt 9 sees presses and releases. Keys reach the BIOS only if it passes them on. */
#include <bios.h>
#include <dos.h>
#include <stdio.h>

void interrupt (*old)();
volatile int count, passes_on;
int codes[32], shifts[32];

void interrupt on_key()
{
    codes[count] = inportb(0x60);
    if (passes_on)
        old();
    shifts[count++] = peekb(0x40, 0x17);
    passes_on = 1;
    outportb(0x20, 0x20);
}

int main(void)
{
    int i;
    old = getvect(9);
    setvect(9, on_key);
    while (count < 10)
        ;
    setvect(9, old);
    for (i = 0; i < count; i++)
        printf("%02x/%d ", codes[i], shifts[i]);
    for (i = 0; i < 3; i++)
        printf("\n%04x", bioskey(0));
    while (inportb(0x60) != 0xb0)
        ;
    puts(" released");
    return 0;
}
