/* Numbers, random numbers, sorting, memory and ending the program. */
#ifndef __STDLIB_H
#define __STDLIB_H

#include <_exit.h>
#include <_heap.h>
#include <_search.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 0x7FFFU
#define MB_CUR_MAX 1
#define _MAX_PATH 80
#define _MAX_DRIVE 3
#define _MAX_DIR 66
#define _MAX_FNAME 9
#define _MAX_EXT 5

#ifndef _WCHAR_T
#define _WCHAR_T
typedef char wchar_t;
#endif
typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;

extern int errno;

int atexit(void (*)(void));

int rand(void);
void srand(unsigned);
#ifdef __cplusplus
int random(int);
void randomize(void);
long time(long *);
#else
int __rand(void);
void __randomize(void);
#define random(__count) ((int)((long)__rand() * (__count) / 32768L))
#define randomize() __randomize()
#define max(__a, __b) ((__a) > (__b) ? (__a) : (__b))
#define min(__a, __b) ((__a) < (__b) ? (__a) : (__b))
#endif

int abs(int);
long labs(long);
unsigned _rotl(unsigned, int);
unsigned _rotr(unsigned, int);
unsigned long _lrotl(unsigned long, int);
unsigned long _lrotr(unsigned long, int);
void swab(char *, char *, int);

div_t div(int __number, int __divisor)
{
    div_t __result;
    __result.quot = __number / __divisor;
    __result.rem = __number % __divisor;
    return __result;
}

ldiv_t ldiv(long __number, long __divisor)
{
    ldiv_t __result;
    __result.quot = __number / __divisor;
    __result.rem = __number % __divisor;
    return __result;
}

int atoi(const char *);
long atol(const char *);
double atof(const char *);
long double _atold(const char *);
long strtol(const char *, char **, int);
unsigned long strtoul(const char *, char **, int);
double strtod(const char *, char **);
long double _strtold(const char *, char **);
char *itoa(int, char *, int);
char *ltoa(long, char *, int);
char *ultoa(unsigned long, char *, int);
char *gcvt(double, int, char *);
char *__digits(double, int, int *, int *, char *, int);

char *ecvt(double __number, int __count, int *__point, int *__sign)
{
    static char __text[41];
    return __digits(__number, __count, __point, __sign, __text, 0);
}

char *fcvt(double __number, int __decimals, int *__point, int *__sign)
{
    static char __text[41];
    return __digits(__number, __decimals, __point, __sign, __text, 1);
}

int __compare_names(const char *, const char *, size_t);

/* The entry of the environment that has this name, or else a free one, or else null. */
char **__setting(const char *__name)
{
    static char *__settings[32] = { "COMSPEC=C:\\COMMAND.COM", "PATH=C:\\" };
    char **__entry = __settings;
    size_t __length = 0;
    while (__name[__length] && __name[__length] != '=')
        __length++;
    for (; __entry < __settings + 32; __entry++)
        if (!*__entry || !__compare_names(*__entry, __name, __length) && (*__entry)[__length] == '=')
            return __entry;
    return 0;
}

char *getenv(const char *__name)
{
    char **__entry = __setting(__name), *__value = __entry ? *__entry : 0;
    while (__value && *__value && *__value++ != '=')
        ;
    return __value;
}

int putenv(const char *__text)
{
    char **__entry = __setting(__text);
    if (!__entry)
        return -1;
    *__entry = (char *)__text;
    return 0;
}

#endif
