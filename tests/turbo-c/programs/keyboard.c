/* Keys: a Up B Wait:100 x y Backspace z z z Enter s e c Enter F1 q w Wait:500 e */
#include <bios.h>
#include <conio.h>
#include <dos.h>
#include <stdio.h>

int main(void)
{
    char line[6] = {4};
    int first, second;
    unsigned far *ring;
    while (kbhit()) getch();
    while (!bioskey(1));
    printf("%x ", bioskey(1));
    printf("%x\n", bioskey(0));
    first = getch(), second = getch();
    printf("%d %d %c\n", first, second, getch());
    ungetch('u');
    first = kbhit() != 0;
    printf("%d %c\n", first, getch());
    cgets(line);
    printf("%d %s\n", line[1], line + 2);
    printf("%s\n", getpass("Word:"));

    /* The keys that come during a delay wait in the BIOS's ring, where a program may drop them. */
    delay(200);
    FP_SEG(ring) = 0x40;
    FP_OFF(ring) = peek(0x40, 0x1a);
    printf("%x\n", *ring);
    poke(0x40, 0x1a, peek(0x40, 0x1c));
    printf("%c\n", getche());
    return 0;
}
