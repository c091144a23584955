/* The date and the time. */
#ifndef TC_TIME_H
#define TC_TIME_H
TC_BEGIN

#include "stddef.h"
typedef long time_t;
typedef long clock_t;
#define CLK_TCK 18.2
#define CLOCKS_PER_SEC 18.2
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };

long clock(void);
long time(long *now);
double difftime(long end, long start);
struct tm *localtime(const long *when);
struct tm *gmtime(const long *when);
long mktime(struct tm *when);
char *ctime(const long *when);
char *asctime(const struct tm *when);
size_t strftime(char *text, size_t size, const char *format, const struct tm *when);

TC_END
#endif
