/* Keys: x Wait:200 h i Enter */
/* Files and lines by interrupt 21h, and the BIOS's data. */
#include <dos.h>
#include <stdio.h>

union REGS r;

int dos(int ax, int bx, int cx, void *dx)
{
    r.x.ax = ax, r.x.bx = bx, r.x.cx = cx, r.x.dx = (unsigned)dx;
    return intdos(&r, &r);
}

int main(void)
{
    char text[8] = "", line[8] = {5};
    int file = dos(0x3c00, 0, 0, "A.TXT");
    printf("%d written\n", dos(0x4000, file, 5, "hello"));
    dos(0x3e00, file, 0, 0);
    file = dos(0x3d00, 0, 0, "A.TXT");
    printf("at %d\n", dos(0x4200, file, 0, (void *)2));
    printf("%d read: %s\n", dos(0x3f00, file, 7, text), text);
    dos(0x3e00, file, 0, 0);
    dos(0x4100, 0, 0, "A.TXT");
    file = dos(0x3d00, 0, 0, "A.TXT");
    printf("error %d, carry %d\n", file, r.x.cflag);
    delay(100);
    dos(0x0c0a, 0, 0, line);
    printf(" has %d letters\n%d KB\n", line[1], peek(0x40, 0x13));
    return 0;
}
