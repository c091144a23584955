/* The console: the keyboard, and text in colour. */
#ifndef __CONIO_H
#define __CONIO_H

/* graphics.h has the same colours. */
#ifndef __COLORS
#define __COLORS
enum COLORS {
    BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY,
    DARKGRAY, LIGHTBLUE, LIGHTGREEN, LIGHTCYAN, LIGHTRED, LIGHTMAGENTA, YELLOW, WHITE
};
#endif
#define BLINK 128

#define _NOCURSOR 0
#define _SOLIDCURSOR 1
#define _NORMALCURSOR 2

enum text_modes { LASTMODE = -1, BW40, C40, BW80, C80, MONO = 7, C4350 = 64 };

struct text_info {
    unsigned char winleft, wintop, winright, winbottom, attribute, normattr, currmode;
    unsigned char screenheight, screenwidth, curx, cury;
};

int directvideo = 1, _wscroll = 1;

int getch(void);
int getche(void);
int ungetch(int);
int kbhit(void);
char *cgets(char *);
char *__read_password(const char *, char *);
char *getpass(const char *__prompt)
{
    static char __password[9];
    return __read_password(__prompt, __password);
}
int cscanf(const char *, ...);

int putch(int);
int cputs(const char *);
int cprintf(const char *, ...);

void clrscr(void);
void clreol(void);
void delline(void);
void insline(void);
void gotoxy(int, int);
int wherex(void);
int wherey(void);
void window(int, int, int, int);
void textmode(int);
void textcolor(int);
void textbackground(int);
void textattr(int);
void highvideo(void);
void lowvideo(void);
void normvideo(void);
void _setcursortype(int);
void gettextinfo(struct text_info *);
int gettext(int, int, int, int, void *);
int puttext(int, int, int, int, void *);
int movetext(int, int, int, int, int, int);

int inp(unsigned);
unsigned inpw(unsigned);
int outp(unsigned, int);
unsigned outpw(unsigned, unsigned);
unsigned char inportb(unsigned);
unsigned inport(unsigned);
void outportb(unsigned, unsigned char);
void outport(unsigned, unsigned);

#endif
