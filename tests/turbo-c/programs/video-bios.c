/* Text memory, and the text services of interrupt 10h. */
#include <conio.h>
#include <dos.h>
#include <stdio.h>

unsigned far *screen = (unsigned far *)0xb8000000L;
char report[1000], *end = report;
union REGS r;

void video(unsigned ax, unsigned bx, unsigned cx, unsigned dx)
{
    r.x.ax = ax, r.x.bx = bx, r.x.cx = cx, r.x.dx = dx;
    int86(0x10, &r, &r);
}

void show(char *name)
{
    int at;
    end += sprintf(end, "%s:", name);
    for (at = 0; at < 9; at++) end += sprintf(end, " %04x", screen[at / 3 * 80 + at % 3]);
    video(0x0300, 0, 0, 0);
    end += sprintf(end, " cursor %04x shape %04x\n", r.x.dx, r.x.cx);
}

int main(void)
{
    int at, wrong = 0;
    for (at = 0; at < 4000; at++) screen[at] = at * 257u;
    for (at = 0; at < 4000; at++) wrong += screen[at] != at * 257u;
    video(0x0003, 0, 0, 0), show("mode");
    video(0x0200, 0, 0, 0x004f), video(0x0941, 0x1e, 3, 0), show("write");
    video(0x0200, 0, 0, 0x0100), video(0x0a42, 0, 1, 0), video(0x0800, 0, 0, 0);
    end += sprintf(end, "wrong %d read %04x\n", wrong, r.x.ax);
    video(0x0e43, 0, 0, 0), video(0x0e0a, 0, 0, 0), video(0x0e44, 0, 0, 0), show("teletype");
    video(0x0601, 0x2000, 0x0001, 0x0202), show("up");
    video(0x0702, 0x3000, 0x0000, 0x0201), show("down");
    video(0x0100, 0, 0x2000, 0), video(0x0600, 0x4700, 0, 0xffff), show("clear");
    _setcursortype(_SOLIDCURSOR), show("solid");
    _setcursortype(_NOCURSOR), show("none");
    _setcursortype(_NORMALCURSOR), show("normal");
    window(5, 5, 9, 9), video(0x0200, 0, 0, 0x0101);
    end += sprintf(end, "outside %d %d\n", wherex(), wherey());
    video(0x0f00, 0, 0, 0);
    printf("\n%smode %04x\n", report, r.x.ax);
    return 0;
}
