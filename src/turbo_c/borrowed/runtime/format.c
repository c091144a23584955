/* printf, scanf and their kin. They follow Turbo C, where a long has 32 bits and F or N before a
   conversion says whether a pointer is far or near. */

/* Steps over the next character of a format if it is `wanted`, and tells whether it was. */
static int skip(const char **format, char wanted) {
    if (**format != wanted) return 0;
    ++*format;
    return 1;
}

/* Reads the letters before a conversion. Gives 'h', 'l' or 'L', or 0. */
static char read_size(const char **format) {
    char size = 0;
    for (; **format && strchr("FNhlL", **format); ++*format)
        if (**format != 'F' && **format != 'N') size = **format;
    return size;
}

static int read_digits(const char **format) {
    int number = 0;
    while (isdigit(**format & 255)) number = clamp(number * 10 + *(*format)++ - '0', 0, 99999);
    return number;
}

/* A text that grows. */
typedef struct { char *bytes; size_t length, room; } Text;

static void add(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = clamp(vsnprintf(NULL, 0, format, arguments), 0, INT_MAX);
    va_end(arguments);
    if (text->length + length >= text->room)
        text->bytes = realloc(text->bytes, text->room = 2 * (text->length + length) + 64);
    va_start(arguments, format);
    vsnprintf(text->bytes + text->length, length + 1, format, arguments);
    va_end(arguments);
    text->length += length;
}

static Text format_text(const char *format, va_list arguments) {
    Text text = {0};
    for (;;) {
        int plain = strcspn(format, "%");
        add(&text, "%.*s", plain, format);
        if (!format[plain]) return text;
        const char *start = format + plain;
        int flags = clamp(strspn(start + 1, "-+ #0"), 0, 5), precision = -1;
        format = start + 1 + flags;
        int width = skip(&format, '*') ? va_arg(arguments, int) : read_digits(&format);
        if (skip(&format, '.'))
            precision = skip(&format, '*') ? va_arg(arguments, int) : read_digits(&format);
        char size = read_size(&format), kind = *format, one[16];
        if (!kind) return text;
        format++;

        /* The system's printf does each conversion, given one that it understands. */
        snprintf(one, sizeof one, "%.*s*.*%c", flags + 1, start, kind);
        if (strchr("diouxX", kind)) {
            int number = size == 'l' ? (int)va_arg(arguments, long) : va_arg(arguments, int);
            if (size == 'h') number = strchr("di", kind) ? (short)number : number & 0xffff;
            add(&text, one, width, precision, number);
        } else if (strchr("eEfgG", kind)) {
            double real = size == 'L' ? va_arg(arguments, long double) : va_arg(arguments, double);
            add(&text, one, width, precision, real);
        } else if (kind == 's') {
            const char *string = va_arg(arguments, const char *);
            add(&text, one, width, precision, string ? string : "(null)");
        } else if (kind == 'c') {
            add(&text, one, width, -1, va_arg(arguments, int));
        } else if (kind == 'p') {
            size_t address = (size_t)va_arg(arguments, void *);
            add(&text, "%04X:%04X", FP_SEG(address), FP_OFF(address));
        } else if (kind == 'n') {
            *va_arg(arguments, int *) = text.length;
        } else {
            add(&text, "%.*s", kind == '%' ? 1 : (int)(format - start), start);
        }
    }
}

/* Formats into `string` if there is one, else to `stream` if there is one, else as cprintf. */
static int print_formatted(char *string, Stream *stream, const char *format, va_list arguments) {
    Text text = format_text(format, arguments);
    if (string) memcpy(string, text.bytes, text.length + 1);
    else if (stream) write_bytes(stream, text.bytes, text.length);
    else print("cprint", text.bytes, text.length);
    free(text.bytes);
    return text.length;
}

/* What scanf reads from: a string if there is one, else a stream. */
typedef struct { const char *string; Stream *stream; int taken; } Source;

static int next_byte(Source *source) {
    if (!source->string) return unread_byte(read_byte(source->stream), source->stream);
    return source->string[source->taken] ? source->string[source->taken] & 255 : EOF;
}

static int take_byte(Source *source) {
    int byte = next_byte(source);
    if (!source->string) read_byte(source->stream);
    source->taken++;
    return byte;
}

static void skip_spaces(Source *source) {
    while (isspace(next_byte(source))) take_byte(source);
}

/* The characters of one number, as they are collected. */
typedef struct { Source *source; char text[128]; int length, most; } Numeral;

static int accept_one(Numeral *numeral, const char *choices) {
    if (numeral->length >= numeral->most || next_byte(numeral->source) <= 0) return 0;
    if (!strchr(choices, next_byte(numeral->source))) return 0;
    numeral->text[numeral->length++] = take_byte(numeral->source);
    return 1;
}

static int accept_all(Numeral *numeral, const char *choices) {
    int count = 0;
    while (accept_one(numeral, choices)) count++;
    return count;
}

static int scan_number(Source *source, char kind, char size, int width, void *out) {
    static const char DECIMAL[] = "0123456789", HEXADECIMAL[] = "0123456789abcdefABCDEF";
    Numeral numeral = {source, "", 0, clamp(width, 1, sizeof numeral.text - 1)};
    accept_one(&numeral, "+-");
    if (strchr("eEfgG", kind)) {
        int digits = accept_all(&numeral, DECIMAL);
        if (accept_one(&numeral, ".")) digits += accept_all(&numeral, DECIMAL);
        if (!digits) return 0;
        if (accept_one(&numeral, "eE")) accept_one(&numeral, "+-"), accept_all(&numeral, DECIMAL);
        double number = atof(numeral.text);
        if (out && size == 'L') *(long double *)out = number;
        else if (out && size == 'l') *(double *)out = number;
        else if (out) *(float *)out = number;
        return 1;
    }
    int radix = strchr("xXp", kind) ? 16 : kind == 'o' ? 8 : kind == 'i' ? 0 : 10;
    int digits = accept_one(&numeral, "0");
    if (digits && radix % 16 == 0 && accept_one(&numeral, "xX")) radix = 16;
    digits += accept_all(&numeral, radix == 16 ? HEXADECIMAL : radix == 8 ? "01234567" : DECIMAL);
    if (!digits) return 0;
    long long number = strtoll(numeral.text, NULL, radix);
    if (out && size == 'l') *(long *)out = number;
    else if (out && size == 'h') *(short *)out = number;
    else if (out) *(int *)out = number;
    return 1;
}

/* Reads the rest of a set such as [^a-z] from the format, and marks the bytes that it allows. */
static void read_set(const char **format, char allowed[256]) {
    const unsigned char *at = (const unsigned char *)*format;
    int is_negated = *at == '^';
    memset(allowed, is_negated, 256);
    at += is_negated;
    for (const unsigned char *first = at; *at && (*at != ']' || at == first); at++) {
        int low = *at;
        if (at[1] == '-' && at[2] && at[2] != ']') at += 2;
        for (int byte = low; byte <= *at; byte++) allowed[byte] = !is_negated;
    }
    *format = (const char *)at + (*at == ']');
}

static int scan_characters(Source *source, char kind, const char **format, int width, char *out) {
    char allowed[256];
    int length = 0;
    for (int byte = 0; byte < 256; byte++) allowed[byte] = kind == 'c' || !isspace(byte);
    if (kind == '[') read_set(format, allowed);
    for (; length < width && next_byte(source) != EOF && allowed[next_byte(source)]; length++) {
        int byte = take_byte(source);
        if (out) out[length] = byte;
    }
    if (out && length > 0 && kind != 'c') out[length] = '\0';
    return length > 0;
}

static int scan_formatted(const char *text, Stream *stream, const char *format, va_list arguments) {
    Source source = {text, stream, 0};
    int assigned = 0;
    while (*format) {
        int wanted = *format++ & 255;
        if (isspace(wanted)) {
            skip_spaces(&source);
            continue;
        }
        if (wanted != '%' || *format == '%') {
            if (next_byte(&source) != wanted) break;
            take_byte(&source);
            format += wanted == '%';
            continue;
        }
        int is_kept = !skip(&format, '*');
        int width = read_digits(&format);
        char size = read_size(&format), kind = *format++;
        if (!kind || !strchr("diouxXpeEfgGcs[n", kind)) return assigned;
        void *out = is_kept ? va_arg(arguments, void *) : NULL;
        if (kind == 'n') {
            if (out) *(int *)out = source.taken;
            continue;
        }
        if (width == 0) width = kind == 'c' ? 1 : INT_MAX;
        if (kind != 'c' && kind != '[') skip_spaces(&source);
        if (!(strchr("cs[", kind) ? scan_characters(&source, kind, &format, width, out)
                                  : scan_number(&source, kind, size, width, out)))
            return assigned == 0 && next_byte(&source) == EOF ? EOF : assigned;
        assigned += is_kept;
    }
    return assigned;
}

/* The body of a function whose last parameters are `format, ...`. */
#define WITH_ARGUMENTS(function, string, stream)                  \
    {                                                             \
        va_list arguments;                                        \
        va_start(arguments, format);                              \
        int result = function(string, stream, format, arguments); \
        va_end(arguments);                                        \
        return result;                                            \
    }

/* The console's own scanf keeps nothing of the line for the next call. */
static int scan_line(const char *string, Stream *stream, const char *format, va_list arguments) {
    int assigned = scan_formatted(string, stream, format, arguments);
    typed.taken = typed.length;
    return assigned;
}

LIBRARY int tc_printf(const char *format, ...) WITH_ARGUMENTS(print_formatted, NULL, &tc_stdout)
LIBRARY int cprintf(const char *format, ...) WITH_ARGUMENTS(print_formatted, NULL, NULL)
LIBRARY int tc_sprintf(char *to, const char *format, ...) WITH_ARGUMENTS(print_formatted, to, NULL)
LIBRARY int tc_fprintf(Stream *to, const char *format, ...)
    WITH_ARGUMENTS(print_formatted, NULL, to ? to : &(Stream){NOTHING})
LIBRARY int tc_scanf(const char *format, ...) WITH_ARGUMENTS(scan_formatted, NULL, &tc_stdin)
LIBRARY int cscanf(const char *format, ...) WITH_ARGUMENTS(scan_line, NULL, &tc_stdin)
LIBRARY int tc_sscanf(const char *from, const char *format, ...)
    WITH_ARGUMENTS(scan_formatted, from, NULL)
LIBRARY int tc_fscanf(Stream *from, const char *format, ...)
    WITH_ARGUMENTS(scan_formatted, NULL, from)

LIBRARY int tc_vprintf(const char *format, va_list arguments) {
    return print_formatted(NULL, &tc_stdout, format, arguments);
}

LIBRARY int tc_vsprintf(char *to, const char *format, va_list arguments) {
    return print_formatted(to, NULL, format, arguments);
}

LIBRARY int tc_vfprintf(Stream *to, const char *format, va_list arguments) {
    return to ? print_formatted(NULL, to, format, arguments) : EOF;
}
