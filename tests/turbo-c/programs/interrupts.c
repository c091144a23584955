/* Keys: Click:120,80 Esc */
#include <dos.h>
#include <graphics.h>
#include <stdio.h>
#include <time.h>

int ticks;
void interrupt (*old_handler)();

void interrupt count(void) {
    ticks++;
    old_handler();
}

int main(void) {
    int driver = DETECT, mode;
    union REGS r;
    clock_t start = clock();
    initgraph(&driver, &mode, "");
    old_handler = getvect(0x1c);
    setvect(0x1c, count);
    delay(10000);
    printf("%d %d\n", ticks / 10, (int)((clock() - start) / CLK_TCK + 0.5));
    while (ticks < 190) {}
    setvect(0x1c, old_handler);

    do {
        r.x.ax = 3;
        int86(0x33, &r, &r);
    } while (!r.x.bx);
    printf("%d %d %d\n", r.x.bx, r.x.cx, r.x.dx);
    _AH = 0;
    geninterrupt(0x16);
    printf("%x\n", _AX);
    return 0;
}
