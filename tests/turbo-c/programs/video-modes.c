/* The card's modes, through their memory, their ports and the BIOS. */
#include <conio.h>
#include <dos.h>
#include <graphics.h>
#include <stdio.h>

unsigned char far *video = (unsigned char far *)0xA0000000L;
union REGS r;
unsigned found[20];
int count;

void bios(unsigned ax, unsigned bx, unsigned cx, unsigned dx)
{
    r.x.ax = ax; r.x.bx = bx; r.x.cx = cx; r.x.dx = dx;
    int86(0x10, &r, &r);
}

void note(unsigned value) { found[count++] = value; }
int pixel(int x, int y) { bios(0x0d00, 0, x, y); return r.h.al; }

void tell(char *subject)
{
    int i;
    bios(3, 0, 0, 0);
    printf("%s:", subject);
    for (i = 0; i < count; i++) printf(" %u", found[i]);
    printf("\n");
    count = 0;
}

void text(int mode)
{
    struct text_info info;
    char cell[2];
    textmode(mode);
    gettextinfo(&info);
    note(info.currmode); note(info.screenwidth); note(info.screenheight);
    note(peekb(0x40, 0x4a)); note(peekb(0x40, 0x84));
    pokeb(0xb800, 2 * (info.screenwidth * info.screenheight - 1), 'Z');
    gettext(info.screenwidth, info.screenheight, info.screenwidth, info.screenheight, cell);
    note(cell[0]);
    tell("text");
}

void colours(void)
{
    int i;
    bios(0x13, 0, 0, 0);
    video[320 * 199 + 319] = 200; note(pixel(319, 199));
    bios(0x0c99, 0, 1, 1); note(video[321]);
    outportb(0x3c7, 41);
    for (i = 0; i < 6; i++) note(inportb(0x3c9));
    outportb(0x3c8, 7); outportb(0x3c9, 1); outportb(0x3c9, 2); outportb(0x3c9, 67);
    bios(0x1015, 7, 0, 0); note(r.h.dh); note(r.h.ch); note(r.h.cl);
    /* A block in the last row, which then scrolls. */
    bios(0x0200, 0, 0, 24 << 8); bios(0x0900 | 219, 77, 1, 0); note(pixel(7, 199));
    bios(0x0601, 0, 0, 24 << 8 | 39); note(pixel(7, 199)); note(pixel(7, 191));
    tell("mode 13h");
}

void planes(void)
{
    int driver = VGA, mode = VGAHI;
    initgraph(&driver, &mode, "");
    outport(0x3c4, 0x0502); video[80] = 0x80; outport(0x3c4, 0x0f02); note(getpixel(0, 1));
    putpixel(9, 0, RED); outport(0x3ce, 0x0204); note(video[1]);
    outport(0x3ce, 0x0105); video[2] = 0; note(getpixel(17, 0));
    outport(0x3ce, 0x0205); outport(0x3ce, 0x2008); video[1] = YELLOW;
    note(getpixel(9, 0)); note(getpixel(10, 0));
    outport(0x3ce, 0x0005); outport(0x3ce, 0x0900); outport(0x3ce, 0x0f01); video[3] = 0;
    note(getpixel(26, 0));
    setrgbpalette(20, 10, 20, 30); bios(0x1015, 20, 0, 0); note(r.h.ch);
    closegraph();
    tell("planes");
}

void cga(void)
{
    int driver = CGA, mode = CGAC1;
    initgraph(&driver, &mode, "");
    note(getmaxx()); note(getmaxcolor()); note(getcolor());
    line(0, 0, 400, 0); note(getpixel(319, 0)); note(getpixel(320, 0));
    setgraphmode(CGAHI); note(getmaxx()); note(getmaxcolor());
    closegraph();
    tell("CGA");
}

void vesa(void)
{
    static unsigned about[128];
    struct REGPACK p;
    p.r_ax = 0x4f01; p.r_cx = 0x117; p.r_es = FP_SEG(about); p.r_di = FP_OFF(about);
    intr(0x10, &p);
    note(p.r_ax); note(about[8]); note(about[9]); note(about[10]);
    bios(0x4f02, 0x105, 0, 0);
    bios(0x4f05, 0, 0, 11); video[65535u] = 9; note(pixel(1023, 767));
    bios(0x4f05, 0, 0, 0); note(video[65535u]);
    bios(0x4f05, 0, 0, 200); note(r.h.ah);
    bios(0x4f06, 0, 2048, 0); note(r.x.bx); note(pixel(1023, 383));
    tell("VESA");
}

int huge detect(void) { return 2; }

void svga256(void)
{
    int driver = DETECT, mode;
    installuserdriver("svga256", detect);
    initgraph(&driver, &mode, "");
    note(getmaxx()); note(getmaxcolor());
    putpixel(5, 5, 201); note(getpixel(5, 5));
    setcolor(100); circle(300, 300, 20); note(getpixel(320, 300));
    setfillstyle(SOLID_FILL, 150); floodfill(300, 300, 100);
    note(getpixel(310, 300)); note(getpixel(330, 300));
    setwritemode(XOR_PUT); line(0, 5, 9, 5); note(getpixel(5, 5));
    closegraph();
    tell("SVGA256");
}

int main(void)
{
    long start;
    int i;
    text(C40);
    text(C4350);
    colours();
    planes();
    cga();
    vesa();
    svga256();
    note(*(unsigned char far *)MK_FP(0xf000, 0xfa6e + 8 * '_' + 7));
    start = *(long far *)0x46cL;
    for (i = 0; i < 700; i++) {
        while (inportb(0x3da) & 8);
        while (!(inportb(0x3da) & 8));
    }
    note((*(long far *)0x46cL - start + 9) / 18);
    tell("font, and seconds for 700 frames");
    return 0;
}
