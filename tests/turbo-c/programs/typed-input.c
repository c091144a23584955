/* Keys: 4 2 Space 1 . 5 Enter h i Space x Enter Up */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <conio.h>

int main(void) {
    char text[40], word[8];
    long big = -1;
    int i, first, second;
    double real;
    for (i = 0; i < 5; i++) printf("%d ", rand());
    srand(1);
    printf("%d\n", random(1000));
    printf("%ld %lx %-4d|%05.1lf|%*s|%.2Fs|%c%%\n", big, big, 7, 2.24, 4, "ab", (char far *)"xyz", 'q');
    printf("%s ", itoa(-255, text, 10));
    printf("%s %d\n", strrev(strupr(ltoa(0xabcL, text, 16))), stricmp("One", "oNE"));
    i = sscanf("12,0x1f abc9", "%d,%i %[a-z]", &first, &second, word);
    printf("%d: %d %d %s, ", i, first, second, word);
    printf("%d %d\n", sscanf("x", "%d", &i), sscanf("", "%d", &i));

    scanf("%ld%lf", &big, &real);
    fflush(stdin);
    gets(text);
    printf("%ld %g <%s>\n", big, real, text);
    first = getch();
    second = getch();
    clrscr();
    gotoxy(5, 3);
    textcolor(YELLOW);
    putch('A');
    gettext(5, 3, 5, 3, word);
    printf(" %d %d, %d %d, %c %d\n", first, second, wherex(), wherey(), word[0], word[1]);
    return 0;
}
