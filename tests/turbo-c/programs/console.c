/* The text window, colours, and boxes of cells. The screen is read back, and printed at the end. */
#include <conio.h>
#include <stdio.h>

char report[2000], *end = report;

void note(char *name)
{
    struct text_info t;
    gettextinfo(&t);
    end += sprintf(end, "%s: %d,%d-%d,%d colour %x/%x mode %d %dx%d at %d,%d\n", name, t.winleft,
                   t.wintop, t.winright, t.winbottom, t.attribute, t.normattr, t.currmode,
                   t.screenwidth, t.screenheight, t.curx, t.cury);
}

void rows(void)
{
    unsigned char cells[4][5][2];
    int x, y;
    gettext(1, 1, 5, 4, cells);
    for (y = 0; y < 4; y++) {
        for (x = 0; x < 5; x++) *end++ = cells[y][x][0];
        end += sprintf(end, "%02x|", cells[y][1][1]);
    }
    *end++ = '\n';
}

int main(void)
{
    int a, b, c;
    char cell[2];
    clrscr();
    note("start");
    cputs("#####\r\n#####\r\n#####\r\n#####");
    window(2, 2, 4, 4);
    textcolor(YELLOW + BLINK);
    textbackground(LIGHTBLUE);
    a = cprintf("abc%s", "defghij");
    note("window"), rows();
    gotoxy(2, 1), insline(), rows();
    delline(), clreol(), rows();
    gotoxy(4, 1), gotoxy(0, 1), window(3, 3, 2, 2), window(1, 1, 81, 25);
    lowvideo(), note("ignored");
    textattr(0x25), highvideo(), clrscr();
    b = cputs("x\ny\b\b\bz");
    c = putch('w');
    note("controls"), rows();
    _wscroll = 0;
    gotoxy(1, 3), cputs("1234");
    note("no scroll"), rows();
    _wscroll = 1;
    end += sprintf(end, "%d %d %d\n", a, b, c);
    a = movetext(1, 1, 3, 2, 2, 2);
    b = gettext(0, 1, 1, 1, cell);
    c = puttext(5, 1, 5, 1, "Q\x1e");
    end += sprintf(end, "%d %d %d %d\n", a, b, c, movetext(1, 1, 3, 2, 79, 1));
    rows();
    normvideo(), note("normal");
    textcolor(RED), textmode(C80), note("same mode"), rows();
    textmode(BW80), note("other mode"), rows();
    textmode(LASTMODE), note("last mode");
    printf("\n%s", report);
    return 0;
}
