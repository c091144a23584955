/* The date and the time. */
#ifndef __TIME_H
#define __TIME_H

#include <_size.h>
#include <sys/types.h>

#define CLOCKS_PER_SEC 18.2
#define CLK_TCK 18.2

typedef long clock_t;
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };

clock_t clock(void);
time_t time(time_t *);
double difftime(time_t, time_t);
time_t mktime(struct tm *);
size_t strftime(char *, size_t, const char *, const struct tm *);
char *_strdate(char *);
char *_strtime(char *);

size_t __strftime(char *, size_t, const char *, const struct tm *);
struct tm *__split_time(const time_t *, int, struct tm *);

struct tm *__fields_of(const time_t *__time, int __is_local)
{
    static struct tm __fields;
    return __split_time(__time, __is_local, &__fields);
}

struct tm *gmtime(const time_t *__time) { return __fields_of(__time, 0); }
struct tm *localtime(const time_t *__time) { return __fields_of(__time, 1); }

char *asctime(const struct tm *__fields)
{
    static char __text[48];
    __strftime(__text, sizeof __text, "%c\n", __fields);
    return __text;
}

char *ctime(const time_t *__time) { return asctime(__fields_of(__time, 1)); }

#endif
