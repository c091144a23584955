/* graphics.h. The host draws; this file keeps only what programs ask for very often. */

static enum { NEVER_OPENED, OPEN, CLOSED } graphics;
static int is_in_graphics_mode;
static int driver, driver_mode, screen_rows = 480;
static int graphics_error;
/* The host keeps four bits of a colour, but the getters give it back as it was set. */
static int pen_color = WHITE, background_color, fill_color = WHITE;
static struct viewporttype viewport = {0, 0, 639, 479, 1};

static int is_graphics_open(void) {
    if (graphics == OPEN) return 1;
    unsupported(graphics == CLOSED ? "drawing after closegraph" : "drawing before initgraph");
    graphics_error = grNoInitGraph;
    return 0;
}

static void draw(const char *name, const char *types, ...) {
    va_list arguments;
    va_start(arguments, types);
    if (is_graphics_open()) order_with(name, types, arguments);
    va_end(arguments);
}

static void reset_settings(void) {
    pen_color = fill_color = WHITE;
    background_color = BLACK;
    viewport = (struct viewporttype){0, 0, 639, screen_rows - 1, 1};
}

/* The sizes of each driver's modes. A mode that a driver does not have is left at 0. */
static const struct { short columns, rows; } MODES[PC3270 + 1][6] = {
    [CGA] = {{320, 200}, {320, 200}, {320, 200}, {320, 200}, {640, 200}},
    [MCGA] = {{320, 200}, {320, 200}, {320, 200}, {320, 200}, {640, 200}, {640, 480}},
    [EGA] = {{640, 200}, {640, 350}},
    [EGA64] = {{640, 200}, {640, 350}},
    [EGAMONO] = {[EGAMONOHI] = {640, 350}},
    [IBM8514] = {{640, 480}, {1024, 768}},
    [HERCMONO] = {{720, 348}},
    [ATT400] = {{320, 200}, {320, 200}, {320, 200}, {320, 200}, {640, 200}, {640, 400}},
    [VGA] = {{640, 200}, {640, 350}, {640, 480}},
    [PC3270] = {{720, 350}},
};

static int last_mode(int of_driver) {
    int mode = 5;
    while (mode >= 0 && !MODES[of_driver][mode].rows) mode--;
    return mode;
}

static int is_mode(int mode) { return mode >= 0 && mode < 6 && MODES[driver][mode].rows; }

/* Starts the nearest of the three modes that the host has. */
static void enter_mode(int mode) {
    int columns = MODES[driver][mode].columns, rows = MODES[driver][mode].rows;
    int nearest = rows <= 200 ? VGALO : rows <= 350 ? VGAMED : VGAHI;
    screen_rows = MODES[VGA][nearest].rows;
    if (columns != 640 || rows != screen_rows)
        unsupported("a screen of %dx%d pixels", columns, rows);
    driver_mode = mode;
    is_in_graphics_mode = 1;
    order("setgraphmode", "i", nearest);
    reset_settings();
}

/* Many programs leave the mode unset, or even the driver. They get the best one. */
LIBRARY void initgraph(int *wanted_driver, int *mode, const char *path) {
    if (*wanted_driver < CGA || *wanted_driver > PC3270) *wanted_driver = VGA, *mode = VGAHI;
    driver = *wanted_driver;
    if (!is_mode(*mode)) *mode = last_mode(driver);
    graphics = OPEN;
    graphics_error = grOk;
    enter_mode(*mode);
}

LIBRARY void setgraphmode(int mode) {
    if (!is_graphics_open()) return;
    if (is_mode(mode)) enter_mode(mode);
    else graphics_error = grInvalidMode;
}

static void enter_text_mode(void) {
    is_in_graphics_mode = 0;
    order("restorecrtmode", "");
}

LIBRARY void restorecrtmode(void) { enter_text_mode(); }

LIBRARY void closegraph(void) {
    if (graphics != OPEN) return;
    graphics = CLOSED;
    is_in_graphics_mode = 0;
    order("closegraph", "");
}

LIBRARY void graphdefaults(void) {
    draw("graphdefaults", "");
    reset_settings();
}

LIBRARY void detectgraph(int *found, int *mode) { *found = VGA, *mode = VGAHI; }
LIBRARY int getgraphmode(void) { return driver_mode; }
LIBRARY int getmaxmode(void) { return last_mode(driver); }
LIBRARY char *getdrivername(void) { return "EGAVGA"; }
LIBRARY unsigned setgraphbufsize(unsigned size) { return 4096; }

LIBRARY void getmoderange(int of_driver, int *lowest, int *highest) {
    if (of_driver == CURRENT_DRIVER) of_driver = driver;
    *highest = of_driver >= CGA && of_driver <= PC3270 ? last_mode(of_driver) : -1;
    *lowest = *highest < 0 || of_driver == EGAMONO ? *highest : 0;
}

LIBRARY char *getmodename(int mode) {
    static char *const names[] = {"640 x 200 EGA", "640 x 350 EGA", "640 x 480 VGA"};
    return mode >= 0 && mode < COUNT(names) ? names[mode] : "";
}

LIBRARY int graphresult(void) {
    int of_host = ask_number("graphresult"), own = graphics_error;
    graphics_error = grOk;
    return own ? own : of_host;
}

LIBRARY char *grapherrormsg(int code) {
    switch (code) {
    case grOk: return "No error";
    case grNoInitGraph: return "(BGI) graphics not installed";
    case grFontNotFound: return "Font file not found";
    case grInvalidMode: return "Invalid graphics mode for selected driver";
    default: return "Graphics error";
    }
}

int tc_built_in(void) { return 0; }

/* Programs mention these only to register them. */
#define BUILT_IN(name) LIBRARY void name(void) {}
BUILT_IN(EGAVGA_driver) BUILT_IN(CGA_driver) BUILT_IN(Herc_driver) BUILT_IN(ATT_driver)
BUILT_IN(PC3270_driver) BUILT_IN(IBM8514_driver)
BUILT_IN(triplex_font) BUILT_IN(small_font) BUILT_IN(sansserif_font) BUILT_IN(gothic_font)

LIBRARY int installuserdriver(const char *name, int (*detect)(void)) {
    unsupported("the graphics driver %s", name);
    return PC3270 + 1;
}

LIBRARY int installuserfont(const char *name) {
    unsupported("the font file %s", name);
    return DEFAULT_FONT;
}

/* The calls that only pass their numbers on. */
#define PASS(name, types, parameters, ...) \
    LIBRARY void name parameters { draw(#name, types, __VA_ARGS__); }
#define PASS1(name) PASS(name, "i", (int a), a)
#define PASS2(name) PASS(name, "ii", (int a, int b), a, b)
#define PASS3(name) PASS(name, "iii", (int a, int b, int c), a, b, c)
#define PASS4(name) PASS(name, "iiii", (int a, int b, int c, int d), a, b, c, d)
#define PASS5(name) PASS(name, "iiiii", (int a, int b, int c, int d, int e), a, b, c, d, e)
#define PASS6(name) \
    PASS(name, "iiiiii", (int a, int b, int c, int d, int e, int f), a, b, c, d, e, f)

PASS1(setactivepage) PASS1(setvisualpage) PASS1(setwritemode)
PASS2(moveto) PASS2(moverel) PASS2(lineto) PASS2(linerel)
PASS2(setaspectratio) PASS2(setpalette) PASS2(settextjustify)
PASS3(circle) PASS3(floodfill) PASS3(settextstyle)
PASS4(line) PASS4(rectangle) PASS4(bar) PASS4(fillellipse) PASS4(setusercharsize)
PASS5(arc) PASS5(pieslice)
PASS6(bar3d) PASS6(ellipse) PASS6(sector)
PASS(setlinestyle, "iii", (int style, unsigned pattern, int width), style, pattern, width)
PASS(drawpoly, "ia", (int count, const int *points), count, points, 2 * count)
PASS(fillpoly, "ia", (int count, const int *points), count, points, 2 * count)
PASS(outtext, "s", (const char *text), text, length_of(text))
PASS(outtextxy, "iis", (int x, int y, const char *text), x, y, text, length_of(text))

LIBRARY void cleardevice(void) { draw("cleardevice", ""); }
LIBRARY void clearviewport(void) { draw("clearviewport", ""); }
LIBRARY void setcolor(int color) { draw("setcolor", "i", pen_color = color); }
LIBRARY void setbkcolor(int color) { draw("setbkcolor", "i", background_color = color); }

LIBRARY void setviewport(int left, int top, int right, int bottom, int clip) {
    draw("setviewport", "iiiii", left, top, right, bottom, clip);
    if (graphics == OPEN) ask(&viewport, sizeof viewport, "getviewsettings", "");
}

LIBRARY void setfillstyle(int pattern, int color) {
    if (pattern >= EMPTY_FILL && pattern <= USER_FILL) fill_color = color;
    draw("setfillstyle", "ii", pattern, color);
}

LIBRARY void setfillpattern(const char *rows, int color) {
    int numbers[8];
    for (int i = 0; i < 8; i++) numbers[i] = rows[i] & 255;
    draw("setfillpattern", "ai", numbers, 8, fill_color = color);
}

LIBRARY void setallpalette(const struct palettetype *palette) {
    int shades[16];
    for (int i = 0; i < 16; i++) shades[i] = palette->colors[i];
    draw("setallpalette", "a", shades, 16);
}

LIBRARY void setrgbpalette(int shade, int red, int green, int blue) {
    unsupported("setrgbpalette");
}

LIBRARY int getmaxx(void) { return 639; }
LIBRARY int getmaxy(void) { return screen_rows - 1; }
LIBRARY int getmaxcolor(void) { return MAXCOLORS; }
LIBRARY int getpalettesize(void) { return MAXCOLORS + 1; }
LIBRARY int getcolor(void) { return pen_color; }
LIBRARY int getbkcolor(void) { return background_color; }
LIBRARY int getx(void) { return ask_number("getx"); }
LIBRARY int gety(void) { return ask_number("gety"); }
LIBRARY void getviewsettings(struct viewporttype *out) { *out = viewport; }

/* The host sends a struct's fields in the order in which graphics.h has them. */
LIBRARY void getarccoords(struct arccoordstype *out) { ask(out, sizeof *out, __func__, ""); }
LIBRARY void getlinesettings(struct linesettingstype *out) { ask(out, sizeof *out, __func__, ""); }
LIBRARY void gettextsettings(struct textsettingstype *out) { ask(out, sizeof *out, __func__, ""); }

LIBRARY void getfillsettings(struct fillsettingstype *out) {
    *out = (struct fillsettingstype){ask_number("getfillsettings"), fill_color};
}

LIBRARY void getaspectratio(int *x, int *y) {
    int ratio[2] = {0};
    ask(ratio, sizeof ratio, "getaspectratio", "");
    *x = ratio[0], *y = ratio[1];
}

LIBRARY void getfillpattern(char *rows) {
    int numbers[8] = {0};
    ask(numbers, sizeof numbers, "getfillpattern", "");
    for (int i = 0; i < 8; i++) rows[i] = numbers[i];
}

LIBRARY void getpalette(struct palettetype *palette) {
    int shades[16] = {0};
    ask(shades, sizeof shades, "getpalette", "");
    palette->size = 16;
    for (int i = 0; i < 16; i++) palette->colors[i] = shades[i];
}

LIBRARY struct palettetype *getdefaultpalette(void) {
    static struct palettetype ega = {16, {0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63}};
    return &ega;
}

static int measure(const char *request, const char *text) {
    int size = 0;
    ask(&size, sizeof size, request, "s", text, length_of(text));
    return size;
}

LIBRARY int textwidth(const char *text) { return measure("textwidth", text); }
LIBRARY int textheight(const char *text) { return measure("textheight", text); }
