/* stdlib.h and math.h: numbers to and from text, random numbers, sorting and functions. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int compare(const void *one, const void *other) { return *(int *)one - *(int *)other; }

int main(void)
{
    static int numbers[] = { 5, -2, 9, 0, 7, 3, 8, 1 };
    char text[40], *rest;
    int i, point, sign, key = 7;
    long whole = strtol(" -0x1fg", &rest, 0);
    double real;

    printf("%ld %s %ld %lu\n", whole, rest, strtol("99999999999", NULL, 10), strtoul("777", NULL, 8));
    real = strtod("1.5e2x", &rest);
    printf("%g %s %g %g %d %d\n", real, rest, atof("-.5"), atof("x"), atoi("70000"), atoi(" 12a"));
    puts(itoa(-1, text, 16));
    puts(ltoa(-100000L, text, 10));
    puts(gcvt(1234.5678, 6, text));
    puts(gcvt(1e10, 5, text));
    puts(gcvt(-0.001234, 5, text));
    rest = ecvt(-3.14159, 3, &point, &sign);
    printf("%s %d %d\n", rest, point, sign != 0);
    rest = fcvt(0.00123, 4, &point, &sign);
    printf("%s %d\n", rest, point);

    for (i = 0; i < 3; i++)
        printf("%d ", rand());
    srand(7);
    printf("%d %d %d %x\n", random(100), div(-7, 2).rem, max(2, 3), _rotl(0x8001, 1));

    qsort(numbers, 8, sizeof(int), compare);
    for (i = 0; i < 8; i++)
        printf("%d ", numbers[i]);
    printf("at %d\n", (int)((int *)bsearch(&key, numbers, 8, sizeof(int), compare) - numbers));

    printf("%.4f %.4f %g %g %g\n", sin(M_PI / 6), log(10), pow(2, 10), fmod(-7, 2), floor(-0.5));
    real = frexp(48, &point);
    printf("%g %d %g %.3Lf\n", real, point, ldexp(3, 4), sqrtl(2));

    putenv("COURSE=C");
    printf("%s %d\n", getenv("COURSE"), getenv("COUR") == NULL);
    return 0;
}
