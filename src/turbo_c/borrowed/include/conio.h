/* The console: the keyboard, and text in colour. */
#ifndef TC_CONIO_H
#define TC_CONIO_H
TC_BEGIN

#include "tccolors.h"
#define BLINK 128
#define _NOCURSOR 0
#define _SOLIDCURSOR 1
#define _NORMALCURSOR 2
enum text_modes { LASTMODE = -1, BW40, C40, BW80, C80, MONO = 7, C4350 = 64 };
struct text_info {
    unsigned char winleft, wintop, winright, winbottom, attribute, normattr, currmode;
    unsigned char screenheight, screenwidth, curx, cury;
};
extern int directvideo, _wscroll;

int getch(void);
int getche(void);
int ungetch(int character);
int kbhit(void);
char *cgets(char *buffer);
char *getpass(const char *prompt);
int cscanf(const char *format, ...);
int putch(int character);
int cputs(const char *text);
int cprintf(const char *format, ...);

void clrscr(void);
void clreol(void);
void delline(void);
void insline(void);
void gotoxy(int x, int y);
int wherex(void);
int wherey(void);
void window(int left, int top, int right, int bottom);
void textmode(int mode);
void textcolor(int color);
void textbackground(int color);
void textattr(int attribute);
void highvideo(void);
void lowvideo(void);
void normvideo(void);
void _setcursortype(int type);
void gettextinfo(struct text_info *info);
int gettext(int left, int top, int right, int bottom, void *cells);
int puttext(int left, int top, int right, int bottom, const void *cells);
int movetext(int left, int top, int right, int bottom, int new_left, int new_top);

TC_END
#endif
