/* Keys: */
#include <dos.h>
#include <graphics.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    union REGS r;
    int driver = CGA, mode = CGAC0;
    circle(10, 10, 5);
    initgraph(&driver, &mode, "");
    outportb(0x3c8, 0);
    pokeb(0xb800, 0, 'A');
    r.h.ah = 2;
    int86(0x13, &r, &r);
    system("dir");
    puts("went on");
    return 0;
}
