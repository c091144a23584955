/* What Turbo C's stdlib.h, string.h and math.h have that the system's lack, or do differently. */

/* This is Borland's generator, so a program draws the same "random" picture as it did under DOS. */
static unsigned random_state = 1;

static int next_random(void) {
    random_state = random_state * 22695477 + 1;
    return random_state >> 16 & 0x7fff;
}

LIBRARY int tc_rand(void) { return next_random(); }
LIBRARY void tc_srand(unsigned seed) { random_state = seed & 0xffff; }
LIBRARY int tc_random(int limit) { return (long long)next_random() * limit / 32768; }

/* Under DOS the seed is the time in seconds, so a later call gives other numbers. */
LIBRARY void randomize(void) {
    static long long first = -1;
    long long now = elapsed();
    if (first < 0) first = now;
    random_state = (host.seed + (now - first) / 1000) & 0xffff;
}

static char *write_digits(unsigned number, char *text, int radix) {
    if (number >= (unsigned)radix) text = write_digits(number / radix, text, radix);
    text[0] = "0123456789abcdefghijklmnopqrstuvwxyz"[number % radix];
    text[1] = '\0';
    return text + 1;
}

static char *write_number(unsigned number, int is_signed, char *text, int radix) {
    int has_minus = is_signed && radix == 10 && (int)number < 0;
    text[0] = has_minus ? '-' : '\0';
    if (has_minus) number = -number;
    if (radix >= 2 && radix <= 36) write_digits(number, text + has_minus, radix);
    return text;
}

LIBRARY char *tc_itoa(int n, char *text, int radix) { return write_number(n, 1, text, radix); }
LIBRARY char *tc_ltoa(long n, char *text, int radix) { return write_number(n, 1, text, radix); }
LIBRARY char *tc_ultoa(long n, char *text, int radix) { return write_number(n, 0, text, radix); }

LIBRARY char *tc_strupr(char *text) {
    for (char *at = text; *at; at++) *at = toupper(*at & 255);
    return text;
}

LIBRARY char *tc_strlwr(char *text) {
    for (char *at = text; *at; at++) *at = tolower(*at & 255);
    return text;
}

LIBRARY char *tc_strrev(char *text) {
    for (int left = 0, right = length_of(text) - 1; left < right; left++, right--) {
        char kept = text[left];
        text[left] = text[right];
        text[right] = kept;
    }
    return text;
}

LIBRARY char *tc_strnset(char *text, int byte, size_t most) {
    return memset(text, byte, strnlen(text, most));
}

LIBRARY char *tc_strset(char *text, int byte) { return memset(text, byte, strlen(text)); }
LIBRARY int tc_stricmp(const char *a, const char *b) { return strcasecmp(a, b); }
LIBRARY int tc_strnicmp(const char *a, const char *b, size_t n) { return strncasecmp(a, b, n); }
LIBRARY double tc_pow10(int power) { return __builtin_pow(10, power); }

/* Programs only check that this is enough. It is what a PC with 640 KB had free. */
LIBRARY unsigned long coreleft(void) { return 600000; }

LIBRARY int tc_system(const char *command) {
    if (!command) return 1;
    if (strcasecmp(command, "cls") == 0) {
        order("clrscr", "");
    } else if (strncasecmp(command, "pause", 5) == 0) {
        if (!strchr(command, '>')) write_text(&tc_stdout, "Press any key to continue . . .\n");
        take_key("readkey");
    } else {
        unsupported("the DOS command \"%s\"", command);
        return -1;
    }
    return 0;
}

void tc_assertion_failed(const char *condition, const char *file, int line_number) {
    Text text = {0};
    add(&text, "Assertion failed: %s, file %s, line %d\n", condition, file, line_number);
    write_text(&tc_stdout, text.bytes);
    abort();
}
