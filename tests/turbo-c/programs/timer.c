/* The timer's ticks, handlers that are chained, and interrupts that a program raises itself. */
#include <bios.h>
#include <dos.h>
#include <stdio.h>

volatile int first, second, depth, deepest;
void interrupt (*old_first)(), interrupt (*old_second)();

void interrupt on_first(void) { first++; old_first(); }

void interrupt on_second(void)
{
    long i;
    if (++depth > deepest) deepest = depth;
    if (second++ == 0)
        for (i = 0; i < 400000L; i++);
    depth--;
}

void interrupt add(unsigned bp, unsigned di, unsigned si, unsigned ds, unsigned es, unsigned dx,
                   unsigned cx, unsigned bx, unsigned ax)
{
    ax += bx;
}

int main(void)
{
    volatile long far *ticks = MK_FP(0x40, 0x6c);
    char far *text = MK_FP(0xb800, 2);
    char near_text[2];
    union REGS r;
    long start = *ticks;
    while (*ticks == start);
    start = biostime(0, 0L);
    delay(1020);
    printf("%ld\n", *ticks - start);

    old_first = getvect(8), old_second = getvect(0x1c);
    disable();
    setvect(8, on_first), setvect(0x1c, on_second);
    start = *ticks;
    enable();
    while (second < 5);
    disable();
    r.x.ax = first, r.x.bx = *ticks - start;
    setvect(8, old_first), setvect(0x1c, old_second);
    enable();
    printf("%d %d %d\n", r.x.ax, r.x.bx, deepest);

    setvect(0x60, add);
    r.x.ax = 40, r.x.bx = 2;
    printf("%d\n", int86(0x60, &r, &r));

    printf("%x %x %d\n", FP_SEG(text), FP_OFF(text), FP_SEG(near_text) == _DS);
    near_text[0] = 'x';
    pokeb(FP_SEG(near_text), FP_OFF(near_text) + 1, 'y');
    printf("%c%c\n", peekb(_DS, FP_OFF(near_text)), near_text[1]);
    return 0;
}
