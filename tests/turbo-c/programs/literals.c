/* The types of numbers, and the bytes of strings and characters. */
#include <stdio.h>

int main(void)
{
    static char escapes[] = "\a\b\t\n\v\f\r\\\'\"\?\0\101\1011\x41\X42\x043\q\377" L"w";
    int i;
    printf("%d %d %d %d\n", sizeof 32767, sizeof 32768, sizeof 65535, sizeof 65535u);
    printf("%d %d %d %d\n", sizeof 0xffff, sizeof 0x10000, sizeof 0177777, sizeof 65536U);
    printf("%d %d %d %d\n", sizeof 1L, sizeof 1.f, sizeof .5, sizeof 1e3L);
    printf("%d %d %d %d\n", 0x8000 > -1, 32768 > -1, 2147483648 > -1, 1lu > -1);
    printf("%d %d %d %ld\n", 017, 0XaB, 0xe+1, 4294967298L);
    printf("%g %g %g\n", 1.5e+2, 25E-2, 00.5);
    printf("%d %d %d %x\n", 'a', '\377', '\'', 'ab');
    for (i = 0; i < sizeof escapes; i++)
        printf("%d,", escapes[i]);
    printf("\n");
    return 0;
}
