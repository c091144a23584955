/* The sixteen colours, which graphics.h and conio.h share. */
#ifndef TC_TCCOLORS_H
#define TC_TCCOLORS_H
enum COLORS {
    BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY,
    DARKGRAY, LIGHTBLUE, LIGHTGREEN, LIGHTCYAN, LIGHTRED, LIGHTMAGENTA, YELLOW, WHITE
};
#endif
