/* Macros, conditions and the other directives. */
#include <STDIO.H>
#define LIBRARY <string.h>
#include LIBRARY
#pragma warn -par

#define TEXT(x) #x
#define TEXT_OF(x) TEXT(x)
#define JOIN(a, b) a ## b
#define SQUARE(x) ((x) * (x))
#define APPLY(f, x) f(x)
#define NOTHING()
#define SIZE 3
#define SWAP(a, b) { \
    int kept = a;    \
    a = b; b = kept; \
}

int level = 4;
#define level (level + 1)

int twice(int x) { return 2 * x; }
#define twice(x) (twice(x) + 1)

int main(void)
{
    int JOIN(first, 1) = 1, second = 2;
    SWAP(first1, second) NOTHING()
    printf("%d %d\n", first1, second);
    printf("%d %d\n", SQUARE(SQUARE(SIZE)), APPLY(SQUARE, SIZE + 1));
    printf("%d %d %d\n", level, twice(twice(1)), (twice)(1));
    printf("%s %s %s\n", TEXT(SIZE), TEXT_OF(SIZE), TEXT(f("a\n", 'b')));
    printf("%x %x %d\n", __TURBOC__, __BORLANDC__, __MSDOS__);
    printf("%d %d\n", strlen(__DATE__), strlen(__TIME__));
    // A backslash does not carry this comment on: \
    puts("after the comment");

#if defined SIZE && !defined(COLOUR) && SIZE * 2 == 6 && UNKNOWN == 0
    puts("defined");
#endif
#undef SIZE
#ifdef SIZE
    puts("wrong");
#elif 'A' == 65 && (2 > 1 ? -1 : 1) < 0 && (0x0f & ~3) >> 2 == 3
    puts("elif");
#else
    puts("wrong");
#endif
#if 0
#if 1
    What is skipped needs no sense @ all.
#else
#error never
#endif
#endif
#if sizeof(int) == 2 && sizeof(long double) == 10 && sizeof(char far *) == 4
    puts("sizeof");
#endif
#if 32767 + 1 < 0 && !(1 << 16) && 1L << 16 && 1u < -1 && 0xffff == -1
    puts("an int has 16 bits");
#endif
#if defined(__SMALL__) && !defined(__cplusplus)
    puts("small C");
#endif
#line 500 "other.c"
    printf("%s %d\n", __FILE__, __LINE__);
    return 0;
}
