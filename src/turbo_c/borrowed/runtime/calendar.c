/* The date and the time of day. They move with the program's clock, even when that is virtual. */

/* Turbo C's struct tm is the start of the system's. */
enum { TM_SIZE = 9 * sizeof(int) };

/* A program may wait by reading the clock in a loop. That must not keep a processor busy. */
static long long read_clock(void) {
    static unsigned readings, orders_seen;
    if (orders_seen != orders_given) readings = 0;
    orders_seen = orders_given;
    if (has_window() && ++readings % 100 == 0) nap(1);
    follow_virtual_clock();
    return elapsed();
}

static long long milliseconds_since_1970(void) {
    static long long start;
    long long since_start = read_clock();
    if (!start) start = time(NULL) * 1000LL - since_start;
    return start + since_start;
}

static struct tm local_now(int *hundredths) {
    long long milliseconds = milliseconds_since_1970();
    time_t seconds = milliseconds / 1000;
    if (hundredths) *hundredths = milliseconds % 1000 / 10;
    return *localtime(&seconds);
}

static long ticks_since_midnight(void) {
    int hundredths;
    struct tm now = local_now(&hundredths);
    return ticks_in((now.tm_hour * 3600 + now.tm_min * 60 + now.tm_sec) * 1000 + hundredths * 10);
}

LIBRARY long biostime(int command, long ticks) {
    static long offset;
    if (command == 1) offset = (int)ticks - ticks_since_midnight();
    return ticks_since_midnight() + offset;
}

LIBRARY long tc_clock(void) { return ticks_in(read_clock()); }

LIBRARY long tc_time(long *now) {
    long seconds = milliseconds_since_1970() / 1000;
    if (now) *now = seconds;
    return seconds;
}

LIBRARY void gettime(struct time *out) {
    int hundredths;
    struct tm now = local_now(&hundredths);
    *out = (struct time){now.tm_min, now.tm_hour, hundredths, now.tm_sec};
}

LIBRARY void tc_getdate(struct date *out) {
    struct tm now = local_now(NULL);
    *out = (struct date){now.tm_year + 1900, now.tm_mday, now.tm_mon + 1};
}

LIBRARY void _dos_gettime(struct dostime_t *out) {
    int hundredths;
    struct tm now = local_now(&hundredths);
    *out = (struct dostime_t){now.tm_hour, now.tm_min, now.tm_sec, hundredths};
}

LIBRARY void _dos_getdate(struct dosdate_t *out) {
    struct tm now = local_now(NULL);
    *out = (struct dosdate_t){now.tm_mday, now.tm_mon + 1, now.tm_year + 1900, now.tm_wday};
}

LIBRARY void settime(struct time *now) { unsupported("setting the computer's clock"); }
LIBRARY void setdate(struct date *today) { unsupported("setting the computer's clock"); }

static struct tm widen(const void *when) {
    struct tm whole = {0};
    memcpy(&whole, when, TM_SIZE);
    return whole;
}

LIBRARY double tc_difftime(long end, long start) { return end - start; }
LIBRARY struct tm *tc_localtime(const long *when) { return localtime(&(time_t){*when}); }
LIBRARY struct tm *tc_gmtime(const long *when) { return gmtime(&(time_t){*when}); }
LIBRARY char *tc_ctime(const long *when) { return ctime(&(time_t){*when}); }

LIBRARY long tc_mktime(void *when) {
    struct tm whole = widen(when);
    long seconds = mktime(&whole);
    memcpy(when, &whole, TM_SIZE);
    return seconds;
}

LIBRARY size_t tc_strftime(char *text, size_t size, const char *format, const void *when) {
    struct tm whole = widen(when);
    return strftime(text, size, format, &whole);
}
