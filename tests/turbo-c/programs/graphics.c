/* graphics.h: its structs, its images in memory, and values out of range. */
#include <graphics.h>
#include <stdio.h>
#include <string.h>

unsigned char image[64];
int triangle[] = {100, 100, 140, 100, 100, 140};

void show(void *ints, int count)
{
    int *next = ints;
    while (count--) printf("%d%c", *next++, count ? ' ' : '\n');
}

void modes(void)
{
    int driver, lowest, highest;
    for (driver = -1; driver < 12; driver++) {
        getmoderange(driver, &lowest, &highest);
        printf("%d:%d,%d\n", driver, lowest, highest);
    }
    setgraphmode(3);
    puts(grapherrormsg(graphresult()));
    setgraphmode(VGAMED);
    printf("%s %s %d %d\n", getdrivername(), getmodename(getgraphmode()), getmaxy(), graphresult());
    setgraphmode(VGAHI);
}

void settings(void)
{
    struct linesettingstype line;
    struct textsettingstype text;
    struct fillsettingstype fill;
    struct viewporttype view;
    struct arccoordstype ends;
    struct palettetype palette;

    setlinestyle(DOTTED_LINE, 77, 2);
    setlinestyle(5, 0, 1);
    printf("%d\n", graphresult());
    getlinesettings(&line), show(&line, 3);
    settextstyle(TRIPLEX_FONT, 3, 4);
    settextjustify(RIGHT_TEXT, CENTER_TEXT);
    settextstyle(11, 0, 1);
    printf("%d %d %d\n", graphresult(), textwidth("Othello"), textheight("Othello"));
    gettextsettings(&text), show(&text, 5);
    setfillstyle(HATCH_FILL, 20);
    setfillstyle(USER_FILL, 1);
    printf("%d\n", graphresult());
    getfillsettings(&fill), show(&fill, 2);
    setviewport(10, 20, 30, 40, 1);
    setviewport(0, 0, 640, 480, 1);
    printf("%d\n", graphresult());
    getviewsettings(&view), show(&view, 5);
    arc(50, 60, 30, 200, 40);
    getarccoords(&ends), show(&ends, 6);
    setpalette(BLUE, EGA_YELLOW);
    getpalette(&palette);
    printf("%d %d %d\n", palette.size, palette.colors[BLUE], palette.colors[BROWN]);
    setcolor(20);
    printf("%d\n", getcolor());
    graphdefaults();
    cleardevice();
}

void images(void)
{
    int at, mode;
    putpixel(0, 0, 1), putpixel(1, 0, 2), putpixel(2, 0, 4), putpixel(8, 0, 8);
    putpixel(9, 1, 15), putpixel(11, 1, 15);
    memset(image, 0xee, sizeof image);
    getimage(0, 0, 9, 1, image);
    for (at = 0; at < 22; at++) printf("%02x", image[at]);
    printf("\n%u %u %u\n", imagesize(9, 1, 0, 0), imagesize(0, 0, 639, 203), imagesize(0, 0, 639, 204));
    for (mode = COPY_PUT; mode <= NOT_PUT; mode++) {
        putpixel(59, 50, 3), putpixel(59, 51, 3), putpixel(53, 50, 3), putpixel(52, 50, 3);
        putimage(51, 50, image, mode);
        printf("%d %d %d\n", getpixel(52, 50), getpixel(53, 50), getpixel(59, 50));
    }
}

int main(void)
{
    int driver = DETECT, mode;
    initgraph(&driver, &mode, "");
    printf("%d %d %d\n", driver, mode, graphresult());
    modes();
    settings();
    images();
    setfillstyle(SOLID_FILL, GREEN);
    fillpoly(3, triangle);
    printf("%d %d %d\n", getpixel(110, 110), getpixel(100, 110), getpixel(130, 130));
    closegraph();
    return 0;
}
