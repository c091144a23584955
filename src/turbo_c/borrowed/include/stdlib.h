/* Numbers, random numbers, sorting, memory and ending the program. */
#ifndef TC_STDLIB_H
#define TC_STDLIB_H
TC_BEGIN

#include "alloc.h"
#include "process.h"
#define RAND_MAX 32767
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#ifndef __cplusplus
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#endif
typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
typedef int (*tc_comparison)(const void *, const void *);

int rand(void);
void srand(unsigned seed);
int random(int limit);
void randomize(void);
int abs(int number);
long labs(long number);
div_t div(int number, int divisor);
ldiv_t ldiv(long number, long divisor);
int atoi(const char *text);
long atol(const char *text);
double atof(const char *text);
double strtod(const char *text, char **end);
long strtol(const char *text, char **end, int radix);
unsigned long strtoul(const char *text, char **end, int radix);
char *itoa(int number, char *text, int radix);
char *ltoa(long number, char *text, int radix);
char *ultoa(unsigned long number, char *text, int radix);
char *gcvt(double number, int digits, char *text);
char *ecvt(double number, int digits, int *point, int *is_negative);
char *fcvt(double number, int decimals, int *point, int *is_negative);
void qsort(void *items, size_t count, size_t size, tc_comparison compare);
void *bsearch(const void *key, const void *items, size_t count, size_t size, tc_comparison compare);
char *getenv(const char *name);
int atexit(void (*function)(void));

TC_END
#endif
