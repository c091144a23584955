/* Keys: Move:10,20 Click:300,40 RightClick:50,60 Wait:100 */
/* The mouse's handler, its ranges and its counts. */
#include <dos.h>
#include <graphics.h>
#include <stdio.h>

volatile int count;
int seen[8][4];

void far on_mouse(void)
{
    int events = _AX, buttons = _BX, x = _CX, y = _DX;
    seen[count][0] = events, seen[count][1] = buttons, seen[count][2] = x, seen[count][3] = y;
    count++;
}

void mouse(int function, int bx, int cx, int dx)
{
    _AX = function, _BX = bx, _CX = cx, _DX = dx;
    geninterrupt(0x33);
}

int main(void)
{
    int driver = DETECT, mode, i, kept, presses, x;
    void (far *handler)(void) = on_mouse;
    initgraph(&driver, &mode, "");
    mouse(0, 0, 0, 0);
    mouse(7, 0, 0, 200);
    _ES = FP_SEG(handler);
    mouse(0x0c, 0, 0x0b, FP_OFF(handler));
    _CX = 1234;
    while (count < 3)
        ;
    kept = _CX;
    mouse(0x14, 0, 0, 0);
    i = _CX;
    mouse(5, 0, 0, 0);
    presses = _BX, x = _CX;
    closegraph();
    printf("kept %d, mask %d, %d press at %d\n", kept, i, presses, x);
    for (i = 0; i < count; i++)
        printf("%d %d %d %d\n", seen[i][0], seen[i][1], seen[i][2], seen[i][3]);
    return 0;
}
