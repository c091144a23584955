/* The conversions of scanf. */
#include <stdio.h>

int main(void)
{
    int a = 0, b = 0, c = 0, n;
    long big;
    float single;
    double twice;
    long double thrice;
    char s[20], t[20], letter;

    n = sscanf(" -12+34 70000", "%d%d%d", &a, &b, &c);
    printf("%d: %d %d %d\n", n, a, b, c);
    n = sscanf("0x1f 017 ff 70000", "%i %i %x %ld", &a, &b, &c, &big);
    printf("%d: %d %d %d %ld\n", n, a, b, c, big);
    n = sscanf("19920610", "%4d%*2d%2d%n", &a, &b, &c);
    printf("%d: %d %d %d\n", n, a, b, c);
    n = sscanf("1.5 -.25e2 3.", "%f%lf%Lf", &single, &twice, &thrice);
    printf("%d: %g %g %Lg\n", n, single, twice, thrice);
    n = sscanf("1e+x", "%f%s", &single, s);
    printf("%d: %g %s\n", n, single, s);
    n = sscanf("Ann Lee,ab]-9", "%[^,],%[]a-c]%c", s, t, &letter);
    printf("%d: %s|%s|%c\n", n, s, t, letter);
    n = sscanf("abcdef 50% z", "%3s%s %d%% %c", s, t, &a, &letter);
    printf("%d: %s %s %d %c\n", n, s, t, a, letter);
    n = sscanf("7 x", "%d%c", &a, &letter);
    printf("%d: [%c]\n", n, letter);

    printf("%d ", sscanf("", "%d", &a));
    printf("%d ", sscanf("x", "%d", &a));
    printf("%d ", sscanf("-", "%d", &a));
    printf("%d ", sscanf("1", "%d%d", &a, &b));
    printf("%d ", sscanf("1 2", "%d,%d", &a, &b));
    printf("%d ", sscanf(".x", "%f", &single));
    printf("%d\n", sscanf("a", "%3c", s));
    return 0;
}
