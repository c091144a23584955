/* Keys: Move:100,100 Wait:100 Click:10,20 Click:30,40 RightClick:600,400 Enter */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>

union REGS r;

void mouse(int function, int bx, int cx, int dx)
{
    r.x.ax = function, r.x.bx = bx, r.x.cx = cx, r.x.dx = dx;
    int86(0x33, &r, &r);
}

int main(void)
{
    int driver = DETECT, mode;
    mouse(0, 0, 0, 0);
    printf("%d %d\n", r.x.ax, r.x.bx);
    do mouse(3, 0, 0, 0); while (r.x.cx == 320);
    printf("%d %d\n", r.x.cx, r.x.dx);
    initgraph(&driver, &mode, "");
    mouse(7, 0, 0, 500);
    do mouse(3, 0, 0, 0); while (r.x.bx != 2);
    printf("%d %d\n", r.x.cx, r.x.dx);
    mouse(5, 0, 0, 0);
    printf("%d %d %d\n", r.x.bx, r.x.cx, r.x.dx);
    getch();
    mouse(4, 0, 7, 8);
    mouse(3, 0, 0, 0);
    printf("%d %d %d\n", r.x.bx, r.x.cx, r.x.dx);
    return 0;
}
