/* The Borland Graphics Interface (BGI). */
#ifndef __GRAPHICS_H
#define __GRAPHICS_H

#include <_size.h>

enum graphics_errors {
    grOk = 0, grNoInitGraph = -1, grNotDetected = -2, grFileNotFound = -3, grInvalidDriver = -4,
    grNoLoadMem = -5, grNoScanMem = -6, grNoFloodMem = -7, grFontNotFound = -8, grNoFontMem = -9,
    grInvalidMode = -10, grError = -11, grIOerror = -12, grInvalidFont = -13,
    grInvalidFontNum = -14, grInvalidVersion = -18
};
enum graphics_drivers {
    DETECT, CGA, MCGA, EGA, EGA64, EGAMONO, IBM8514, HERCMONO, ATT400, VGA, PC3270,
    CURRENT_DRIVER = -1
};
enum graphics_modes {
    CGAC0 = 0, CGAC1, CGAC2, CGAC3, CGAHI,
    MCGAC0 = 0, MCGAC1, MCGAC2, MCGAC3, MCGAMED, MCGAHI,
    EGALO = 0, EGAHI, EGA64LO = 0, EGA64HI, EGAMONOHI = 3, HERCMONOHI = 0,
    ATT400C0 = 0, ATT400C1, ATT400C2, ATT400C3, ATT400MED, ATT400HI,
    VGALO = 0, VGAMED, VGAHI, PC3270HI = 0, IBM8514LO = 0, IBM8514HI
};
#ifndef __COLORS
#define __COLORS
enum COLORS {
    BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY,
    DARKGRAY, LIGHTBLUE, LIGHTGREEN, LIGHTCYAN, LIGHTRED, LIGHTMAGENTA, YELLOW, WHITE
};
#endif
enum CGA_COLORS {
    CGA_LIGHTGREEN = 1, CGA_LIGHTRED, CGA_YELLOW, CGA_LIGHTCYAN = 1, CGA_LIGHTMAGENTA, CGA_WHITE,
    CGA_GREEN = 1, CGA_RED, CGA_BROWN, CGA_CYAN = 1, CGA_MAGENTA, CGA_LIGHTGRAY
};
enum EGA_COLORS {
    EGA_BLACK, EGA_BLUE, EGA_GREEN, EGA_CYAN, EGA_RED, EGA_MAGENTA, EGA_BROWN = 20,
    EGA_LIGHTGRAY = 7, EGA_DARKGRAY = 56, EGA_LIGHTBLUE, EGA_LIGHTGREEN, EGA_LIGHTCYAN,
    EGA_LIGHTRED, EGA_LIGHTMAGENTA, EGA_YELLOW, EGA_WHITE
};
enum line_styles { SOLID_LINE, DOTTED_LINE, CENTER_LINE, DASHED_LINE, USERBIT_LINE };
enum line_widths { NORM_WIDTH = 1, THICK_WIDTH = 3 };
enum font_names {
    DEFAULT_FONT, TRIPLEX_FONT, SMALL_FONT, SANS_SERIF_FONT, GOTHIC_FONT, SCRIPT_FONT,
    SIMPLEX_FONT, TRIPLEX_SCR_FONT, COMPLEX_FONT, EUROPEAN_FONT, BOLD_FONT
};
enum fill_patterns {
    EMPTY_FILL, SOLID_FILL, LINE_FILL, LTSLASH_FILL, SLASH_FILL, BKSLASH_FILL, LTBKSLASH_FILL,
    HATCH_FILL, XHATCH_FILL, INTERLEAVE_FILL, WIDE_DOT_FILL, CLOSE_DOT_FILL, USER_FILL
};
enum putimage_ops { COPY_PUT, XOR_PUT, OR_PUT, AND_PUT, NOT_PUT };
enum text_just { LEFT_TEXT, CENTER_TEXT, RIGHT_TEXT, BOTTOM_TEXT = 0, TOP_TEXT = 2 };
#define HORIZ_DIR 0
#define VERT_DIR 1
#define USER_CHAR_SIZE 0
#define MAXCOLORS 15

struct palettetype { unsigned char size; signed char colors[MAXCOLORS + 1]; };
struct linesettingstype { int linestyle; unsigned upattern; int thickness; };
struct textsettingstype { int font, direction, charsize, horiz, vert; };
struct fillsettingstype { int pattern, color; };
struct pointtype { int x, y; };
struct viewporttype { int left, top, right, bottom, clip; };
struct arccoordstype { int x, y, xstart, ystart, xend, yend; };

/* Starting and stopping. */
void initgraph(int far *, int far *, const char far *);
void detectgraph(int far *, int far *);
void closegraph(void);
void restorecrtmode(void);
void setgraphmode(int);
int getgraphmode(void);
int getmaxmode(void);
void getmoderange(int, int far *, int far *);
int graphresult(void);
void graphdefaults(void);
unsigned setgraphbufsize(unsigned);

/* The drivers and fonts are built in, so there is nothing to register. */
int registerbgidriver(void (*)(void)), registerfarbgidriver(void far *);
int registerbgifont(void (*)(void)), registerfarbgifont(void far *);
void EGAVGA_driver(void), CGA_driver(void), Herc_driver(void), ATT_driver(void);
void PC3270_driver(void), IBM8514_driver(void);
void triplex_font(void), small_font(void), sansserif_font(void), gothic_font(void);
extern int far EGAVGA_driver_far[1], far CGA_driver_far[1], far Herc_driver_far[1];
extern int far ATT_driver_far[1], far PC3270_driver_far[1], far IBM8514_driver_far[1];
extern int far triplex_font_far[1], far small_font_far[1];
extern int far sansserif_font_far[1], far gothic_font_far[1];
int __installuserdriver(const char far *, int);
int installuserdriver(const char far *__name, int huge (*__detect)(void))
{
    return __installuserdriver(__name, __detect ? __detect() : -1);
}
int installuserfont(const char far *);

/* The screen and the viewport. */
int getmaxx(void);
int getmaxy(void);
void cleardevice(void);
void clearviewport(void);
void setviewport(int, int, int, int, int);
void getviewsettings(struct viewporttype far *);
void setactivepage(int);
void setvisualpage(int);
void setaspectratio(int, int);
void getaspectratio(int far *, int far *);

/* Colours. */
void setcolor(int);
int getcolor(void);
void setbkcolor(int);
int getbkcolor(void);
int getmaxcolor(void);
void setpalette(int, int);
void setallpalette(const struct palettetype far *);
void setrgbpalette(int, int, int, int);
void getpalette(struct palettetype far *);
int getpalettesize(void);

/* Lines and curves. */
void moveto(int, int);
void moverel(int, int);
int getx(void);
int gety(void);
void line(int, int, int, int);
void lineto(int, int);
void linerel(int, int);
void rectangle(int, int, int, int);
void drawpoly(int, const int far *);
void circle(int, int, int);
void arc(int, int, int, int, int);
void ellipse(int, int, int, int, int, int);
void getarccoords(struct arccoordstype far *);
void setlinestyle(int, unsigned, int);
void getlinesettings(struct linesettingstype far *);
void setwritemode(int);

/* Filled shapes. */
void bar(int, int, int, int);
void bar3d(int, int, int, int, int, int);
void fillpoly(int, const int far *);
void fillellipse(int, int, int, int);
void pieslice(int, int, int, int, int);
void sector(int, int, int, int, int, int);
void floodfill(int, int, int);
void setfillstyle(int, int);
void setfillpattern(const char far *, int);
void getfillsettings(struct fillsettingstype far *);
void getfillpattern(char far *);

/* Text. */
void outtext(const char far *);
void outtextxy(int, int, const char far *);
void settextstyle(int, int, int);
void settextjustify(int, int);
void setusercharsize(int, int, int, int);
void gettextsettings(struct textsettingstype far *);
int textwidth(const char far *);
int textheight(const char far *);

/* Pixels and images. */
void putpixel(int, int, int);
unsigned getpixel(int, int);
unsigned imagesize(int, int, int, int);
void getimage(int, int, int, int, void far *);
void putimage(int, int, const void far *, int);

/* What these point to must lie in the program's own memory. */
void __drivername(char far *);
void __modename(int, char far *);
char *getdrivername(void) { static char __name[9]; __drivername(__name); return __name; }
char *getmodename(int __mode) { static char __name[24]; __modename(__mode, __name); return __name; }

char *grapherrormsg(int __code)
{
    switch (__code) {
    case 0: return "No error";
    case -1: return "(BGI) graphics not installed";
    case -2: return "Graphics hardware not detected";
    case -3: return "Device driver file not found (EGAVGA.BGI)";
    case -4: return "Invalid device driver file (EGAVGA.BGI)";
    case -5: return "Not enough memory to load driver";
    case -6: return "Out of memory in scan fill";
    case -7: return "Out of memory in flood fill";
    case -8: return "Font file not found ()";
    case -9: return "Not enough memory to load font";
    case -10: return "Invalid graphics mode for selected driver";
    case -12: return "Graphics I/O error";
    case -13: return "Invalid font file ()";
    case -14: return "Invalid font number";
    case -18: return "Invalid File Version Number";
    }
    return "Graphics error";
}

struct palettetype far *getdefaultpalette(void)
{
    static struct palettetype __ega = {16, {0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63}};
    return &__ega;
}

#endif
