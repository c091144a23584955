/* The screen of conio.h: 80 by 25 cells, each with a character and its colours. */

LIBRARY int directvideo = 1;
LIBRARY int _wscroll = 1;

struct console { int left, top, right, bottom, attribute, x, y; };

static struct console console(void) {
    struct console now = {0};
    ask(&now, sizeof now, "gettextinfo", "");
    return now;
}

/* An attribute has the colour of the text in its low four bits, and the background above them. */
static void set_attribute(int attribute) {
    order("textcolor", "i", attribute & 15);
    order("textbackground", "i", attribute >> 4 & 7);
}

LIBRARY void clrscr(void) { order("clrscr", ""); }
LIBRARY void clreol(void) { order("clreol", ""); }
LIBRARY void delline(void) { order("delline", ""); }
LIBRARY void insline(void) { order("insline", ""); }
LIBRARY void gotoxy(int x, int y) { order("gotoxy", "ii", x, y); }
LIBRARY int wherex(void) { return console().x; }
LIBRARY int wherey(void) { return console().y; }
LIBRARY void textcolor(int color) { order("textcolor", "i", color & 15); }
LIBRARY void textbackground(int color) { order("textbackground", "i", color & 7); }
LIBRARY void textattr(int attribute) { set_attribute(attribute); }
LIBRARY void highvideo(void) { set_attribute(console().attribute | 8); }
LIBRARY void lowvideo(void) { set_attribute(console().attribute & ~8); }
LIBRARY void normvideo(void) { set_attribute(LIGHTGRAY); }
LIBRARY void _setcursortype(int type) { order("setcursortype", "i", type); }
LIBRARY int cputs(const char *text) { return print("cprint", text, length_of(text)), 0; }
LIBRARY int putch(int character) { return print("cprint", &(char){character}, 1), character; }

LIBRARY void window(int left, int top, int right, int bottom) {
    order("window", "iiii", left, top, right, bottom);
}

static void reset_text_screen(void) {
    enter_text_mode();
    order("window", "iiii", 1, 1, 80, 25);
    set_attribute(LIGHTGRAY);
    order("clrscr", "");
}

LIBRARY void textmode(int mode) {
    if (mode == BW40 || mode == C40 || mode == C4350) unsupported("a text mode other than 80x25");
    reset_text_screen();
}

LIBRARY void gettextinfo(struct text_info *info) {
    struct console now = console();
    *info = (struct text_info){now.left, now.top, now.right, now.bottom, now.attribute,
                               LIGHTGRAY, C80, 25, 80, now.x, now.y};
}

/* The bytes that a box of cells takes, or 0 if the box is not on the screen. */
static int box_size(int left, int top, int right, int bottom) {
    if (left < 1 || top < 1 || right > 80 || bottom > 25 || left > right || top > bottom) return 0;
    return 2 * (right - left + 1) * (bottom - top + 1);
}

static int get_cells(int left, int top, int right, int bottom, void *cells) {
    int size = box_size(left, top, right, bottom);
    return size && ask(cells, size, "gettext", "iiii", left, top, right, bottom);
}

static int put_cells(int left, int top, int right, int bottom, const void *cells) {
    int size = box_size(left, top, right, bottom);
    if (size) order("puttext", "iiiis", left, top, right, bottom, cells, size);
    return size > 0;
}

LIBRARY int tc_gettext(int left, int top, int right, int bottom, void *cells) {
    return get_cells(left, top, right, bottom, cells);
}

LIBRARY int puttext(int left, int top, int right, int bottom, const void *cells) {
    return put_cells(left, top, right, bottom, cells);
}

LIBRARY int movetext(int left, int top, int right, int bottom, int x, int y) {
    char cells[2 * 80 * 25];
    return get_cells(left, top, right, bottom, cells) &&
           put_cells(x, y, x + right - left, y + bottom - top, cells);
}

/* The first byte says how much room there is, and the second gets the length of the text. */
LIBRARY char *cgets(char *space) {
    read_line();
    int length = clamp(typed.length - 1, 0, clamp((space[0] & 255) - 1, 0, 255));
    typed.taken = typed.length;
    space[1] = length;
    space[2 + length] = '\0';
    return memcpy(space + 2, typed.text, length);
}

LIBRARY char *tc_getpass(const char *prompt) {
    static char password[9];
    int length = 0;
    print("cprint", prompt, length_of(prompt));
    for (int key; (key = take_key("getch")) != '\r';)
        if (length < 8) password[length++] = key;
    password[length] = '\0';
    print("cprint", "\r\n", 2);
    return password;
}
