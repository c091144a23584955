/* The Borland Graphics Interface (BGI). */
#ifndef TC_GRAPHICS_H
#define TC_GRAPHICS_H
TC_BEGIN

enum graphics_errors {
    grOk = 0, grNoInitGraph = -1, grNotDetected = -2, grFileNotFound = -3, grInvalidDriver = -4,
    grNoLoadMem = -5, grNoScanMem = -6, grNoFloodMem = -7, grFontNotFound = -8, grNoFontMem = -9,
    grInvalidMode = -10, grError = -11, grIOerror = -12, grInvalidFont = -13,
    grInvalidFontNum = -14, grInvalidDeviceNum = -15, grInvalidVersion = -18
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
#include "stddef.h"
#include "tccolors.h"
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
void initgraph(int *driver, int *mode, const char *path);
void detectgraph(int *driver, int *mode);
void closegraph(void);
void restorecrtmode(void);
void setgraphmode(int mode);
int getgraphmode(void);
int getmaxmode(void);
void getmoderange(int driver, int *lowest, int *highest);
char *getmodename(int mode);
char *getdrivername(void);
int graphresult(void);
char *grapherrormsg(int code);
void graphdefaults(void);
unsigned setgraphbufsize(unsigned size);

/* The drivers and fonts are built in, so there is nothing to register. */
int tc_built_in(void);
#define registerbgidriver(driver) tc_built_in()
#define registerfarbgidriver(driver) tc_built_in()
#define registerbgifont(font) tc_built_in()
#define registerfarbgifont(font) tc_built_in()
void EGAVGA_driver(void), CGA_driver(void), Herc_driver(void), ATT_driver(void);
void PC3270_driver(void), IBM8514_driver(void);
void triplex_font(void), small_font(void), sansserif_font(void), gothic_font(void);
int installuserdriver(const char *name, int (*detect)(void));
int installuserfont(const char *name);

/* The screen and the viewport. */
int getmaxx(void);
int getmaxy(void);
void cleardevice(void);
void clearviewport(void);
void setviewport(int left, int top, int right, int bottom, int clip);
void getviewsettings(struct viewporttype *settings);
void setactivepage(int page);
void setvisualpage(int page);
void setaspectratio(int x, int y);
void getaspectratio(int *x, int *y);

/* Colours. */
void setcolor(int color);
int getcolor(void);
void setbkcolor(int color);
int getbkcolor(void);
int getmaxcolor(void);
void setpalette(int color, int shade);
void setallpalette(const struct palettetype *palette);
void setrgbpalette(int shade, int red, int green, int blue);
void getpalette(struct palettetype *palette);
struct palettetype *getdefaultpalette(void);
int getpalettesize(void);

/* Lines and curves. */
void moveto(int x, int y);
void moverel(int dx, int dy);
int getx(void);
int gety(void);
void line(int x1, int y1, int x2, int y2);
void lineto(int x, int y);
void linerel(int dx, int dy);
void rectangle(int left, int top, int right, int bottom);
void drawpoly(int count, const int *points);
void circle(int x, int y, int radius);
void arc(int x, int y, int start, int end, int radius);
void ellipse(int x, int y, int start, int end, int xradius, int yradius);
void getarccoords(struct arccoordstype *coords);
void setlinestyle(int style, unsigned pattern, int thickness);
void getlinesettings(struct linesettingstype *settings);
void setwritemode(int mode);

/* Filled shapes. */
void bar(int left, int top, int right, int bottom);
void bar3d(int left, int top, int right, int bottom, int depth, int has_top);
void fillpoly(int count, const int *points);
void fillellipse(int x, int y, int xradius, int yradius);
void pieslice(int x, int y, int start, int end, int radius);
void sector(int x, int y, int start, int end, int xradius, int yradius);
void floodfill(int x, int y, int border);
void setfillstyle(int pattern, int color);
void setfillpattern(const char *rows, int color);
void getfillsettings(struct fillsettingstype *settings);
void getfillpattern(char *rows);

/* Text. */
void outtext(const char *text);
void outtextxy(int x, int y, const char *text);
void settextstyle(int font, int direction, int size);
void settextjustify(int horiz, int vert);
void setusercharsize(int multx, int divx, int multy, int divy);
void gettextsettings(struct textsettingstype *settings);
int textwidth(const char *text);
int textheight(const char *text);

/* Pixels and images. */
void putpixel(int x, int y, int color);
unsigned getpixel(int x, int y);
unsigned imagesize(int left, int top, int right, int bottom);
void getimage(int left, int top, int right, int bottom, void *image);
void putimage(int left, int top, const void *image, int op);

TC_END
#endif
