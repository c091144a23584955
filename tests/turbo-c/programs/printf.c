/* The conversions of printf. */
#include <stdarg.h>
#include <stdio.h>

void tell(char *format, ...)
{
    char text[40];
    va_list list;
    va_start(list, format);
    vsprintf(text, format, list);
    puts(text);
}

int main(void)
{
    int count;
    long double third = 1.0L / 3;
    char far *distant = "far away";

    printf("%d %u %ld %lu %hd %i\n", -32767 - 1, -1, -70000L, -1L, 7, 8);
    printf("%d %d\n", 0x12345L);
    printf("%x %X %o %lx %#x %#X %#o %#x %#06x\n", -1, 255, 8, 0xabcdeL, 255, 255, 8, 0, 255);
    printf("[%5d][%-5d][%05d][%-05d][%+d][% d][%+u]\n", 1, 2, -3, 4, 5, 6, 7);
    printf("[%.0d][%5.3d][%05.3d][%*d][%*d][%.*d]\n", 0, 5, 5, 3, 1, -3, 2, 3, 4);
    printf("[%c][%3c][%-3c][%05s][%.2s][%-6.3s][%Fs][%s]\n", 'a', 'b', 'c', "d", "efg", "hijk",
           distant, (char *)0);
    printf("[%p][%Np][%Fp][%11Fp]\n", 0xab, 0xab, 0x1234abcdL, 1L);

    printf("%f %.2f %8.3f %-8.1f| %08.2f %+.1f %Lf %lf\n", 1.5, 3.14159, 2.0, 2.0, -1.5, 1.0, third, .1);
    printf("%.0f %.0f %.0f %.1f %.2f %.1f\n", .5, 1.5, 2.5, .25, .125, -.04);
    printf("%e %.0e %#.0e %E %.2e\n", 12345.678, 25., 1., .00012, 0.);
    printf("%g %g %g %g %g %g %G %#g %.3g\n", 1e5, 1e6, 1e-4, 1e-5, 0., 123456789., 1e-10, 1., 999.9);
    printf("%.20f %#.0f %f\n", .1, 1., 1e15);

    printf("100%% of it%n\n", &count);
    printf("%d\n", count);
    printf("%d is known, but %y is not, and %d stays\n", 1, 2, 3);
    printf("100%\n");
    count = printf("four");
    printf(" %d\n", count);
    tell("%s %ld %.1f", "list", 100000L, 2.5);
    return 0;
}
