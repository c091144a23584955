/* The streams of C++. A stream formats, and its streambuf moves the bytes.
   The states and the forms of numbers are those of Borland C++ 3.1, where they differ from today's. */
#ifndef __IOSTREAM_H
#define __IOSTREAM_H
#ifndef __cplusplus
#error iostream.h needs C++
#endif

#include <mem.h>

#define EOF (-1)

/* The library's own functions, under names that a program cannot have taken. */
int __read(int, void *, unsigned);
int __write(int, const void *, unsigned);
int __sprintf(char *, const char *, ...);
unsigned __strlen(const char *);
double __atof(const char *);
double __frexp(double, int *);

typedef long streampos;
typedef long streamoff;
class streambuf;
class ostream;

class ios {
public:
    enum io_state { goodbit = 0, eofbit = 1, failbit = 2, badbit = 4, hardfail = 0x80 };
    enum open_mode { in = 1, out = 2, ate = 4, app = 8, trunc = 16, nocreate = 32, noreplace = 64, binary = 128 };
    enum seek_dir { beg, cur, end };
    enum {
        skipws = 1, left = 2, right = 4, internal = 8, dec = 0x10, oct = 0x20, hex = 0x40,
        showbase = 0x80, showpoint = 0x100, uppercase = 0x200, showpos = 0x400,
        scientific = 0x800, fixed = 0x1000, unitbuf = 0x2000, stdio = 0x4000
    };
    static const long basefield = 0x70, adjustfield = 0xe, floatfield = 0x1800;

    ios(streambuf *__to = 0) : __buffer(__to), __tied(0), __state(0), __flags(skipws), __width(0), __precision(0), __fill(' ') {}
    virtual ~ios() {}

    long flags() { return __flags; }
    long flags(long __new) { long __old = __flags; __flags = __new; return __old; }
    long setf(long __bits, long __field) { return flags(__flags & ~__field | __bits & __field); }
    long setf(long __bits)
    {
        /* A flag takes the place of the others of its field. */
        long __field = __bits;
        if (__bits & basefield) __field |= basefield;
        if (__bits & adjustfield) __field |= adjustfield;
        if (__bits & floatfield) __field |= floatfield;
        return setf(__bits, __field);
    }
    long unsetf(long __bits) { return setf(0, __bits); }
    int width() { return __width; }
    int width(int __new) { int __old = __width; __width = __new; return __old; }
    int precision() { return __precision; }
    int precision(int __new) { int __old = __precision; __precision = __new; return __old; }
    char fill() { return __fill; }
    char fill(char __new) { char __old = __fill; __fill = __new; return __old; }
    ostream *tie() { return __tied; }
    ostream *tie(ostream *__new) { ostream *__old = __tied; __tied = __new; return __old; }
    streambuf *rdbuf() { return __buffer; }
    static void sync_with_stdio() {}

    int rdstate() { return __state; }
    int good() { return __state == 0; }
    int eof() { return __state & eofbit; }
    int fail() { return __state & (failbit | badbit); }
    int bad() { return __state & badbit; }
    void clear(int __new = 0) { __state = __new; }
    operator void *() { return fail() ? 0 : this; }
    int operator!() { return fail(); }

protected:
    streambuf *__buffer;
    ostream *__tied;
    int __state;
    long __flags;
    int __width, __precision;
    char __fill;
};

class streambuf {
public:
    virtual ~streambuf() {}
    /* The next byte, which stays unread. */
    virtual int sgetc() { return EOF; }
    virtual int sgetn(char *, int) { return 0; }
    virtual int sputn(const char *, int) { return 0; }
    virtual int sputbackc(char) { return EOF; }
    virtual streampos seekoff(streamoff, ios::seek_dir, int = ios::in | ios::out) { return EOF; }
    virtual int sync() { return 0; }
    int sbumpc() { char __byte; return sgetn(&__byte, 1) == 1 ? (unsigned char)__byte : EOF; }
    int snextc() { sbumpc(); return sgetc(); }
    int sputc(int __byte) { return sputn((char *)&__byte, 1) == 1 ? (unsigned char)__byte : EOF; }
};

/* The keyboard and the screen. It keeps the typed line apart from the one that stdin has. */
class __console : public streambuf {
    char __line[130];
    int __next, __end, __handle;

public:
    __console(int __to) : __next(0), __end(0), __handle(__to) {}
    int sgetc()
    {
        if (__next >= __end) {
            __end = __read(0, __line, sizeof __line);
            __next = 0;
        }
        return __next < __end ? (unsigned char)__line[__next] : EOF;
    }
    int sgetn(char *__to, int __count)
    {
        for (int __done = 0; __done < __count && sgetc() != EOF; __done++)
            __to[__done] = __line[__next++];
        return __done;
    }
    int sputn(const char *__from, int __count) { return __write(__handle, __from, __count); }
    int sputbackc(char __byte) { return __next > 0 ? __line[--__next] = __byte : EOF; }
    streampos seekoff(streamoff, ios::seek_dir, int) { __next = __end; return 0; }
    int sync() { __next = __end; return 0; }
};

class ostream : public virtual ios {
    /* Writes a sign or a base, and then the text, filled up to the width. */
    ostream &__padded(const char *__prefix, const char *__text, int __length)
    {
        int __gap = width(0) - __length - __strlen(__prefix);
        int __place = __flags & left ? 2 : __flags & internal ? 1 : 0;
        for (int __part = 0; __part < 3; __part++) {
            while (__part == __place && __gap-- > 0) put(__fill);
            if (__part == 0) write(__prefix, __strlen(__prefix));
            if (__part == 1) write(__text, __length);
        }
        return *this;
    }
    ostream &__integer(unsigned long __value, int __is_negative)
    {
        char __text[14];
        int __upper = __flags & uppercase;
        const char *__format = "%lu", *__prefix = __flags & showpos && __value ? "+" : "";
        if (__flags & (hex | oct)) {
            __format = __flags & oct ? "%lo" : __upper ? "%lX" : "%lx";
            __prefix = !(__flags & showbase) ? "" : __flags & oct ? "0" : __upper ? "0X" : "0x";
        } else if (__is_negative) {
            __prefix = "-";
            __value = -__value;
        }
        return __padded(__prefix, __text, __sprintf(__text, __format, __value));
    }

public:
    ostream(streambuf *__to = 0) { __buffer = __to; }

    ostream &write(const char *__from, int __count)
    {
        if (__count && !fail() && __buffer->sputn(__from, __count) != __count) __state |= badbit;
        return *this;
    }
    ostream &put(char __byte) { return write(&__byte, 1); }
    ostream &flush() { return *this; }
    ostream &seekp(streamoff __offset, seek_dir __from = beg)
    {
        if (bad() || __buffer->seekoff(__offset, __from, out) == EOF) __state |= failbit;
        return *this;
    }
    streampos tellp() { return bad() ? EOF : __buffer->seekoff(0, cur, out); }

    ostream &operator<<(const char *__text) { return __padded("", __text, __text ? __strlen(__text) : 0); }
    ostream &operator<<(const unsigned char *__text) { return *this << (const char *)__text; }
    ostream &operator<<(const signed char *__text) { return *this << (const char *)__text; }
    ostream &operator<<(char __byte) { return __padded("", &__byte, 1); }
    ostream &operator<<(unsigned char __byte) { return *this << (char)__byte; }
    ostream &operator<<(signed char __byte) { return *this << (char)__byte; }
    ostream &operator<<(int __value) { return __integer(__value, __value < 0); }
    ostream &operator<<(unsigned __value) { return __integer(__value, 0); }
    ostream &operator<<(long);
    ostream &operator<<(unsigned long);
    ostream &operator<<(float __value) { return *this << (long double)__value; }
    ostream &operator<<(double __value) { return *this << (long double)__value; }
    ostream &operator<<(long double __value)
    {
        /* The precision counts the digits after the point. Whether there is an exponent goes by
           the number's power of two. */
        char __text[400];
        int __digits = __precision <= 0 ? 6 : __precision > 60 ? 60 : __precision, __power;
        __frexp(__value, &__power);
        int __is_extreme = __power > 7 * (__digits + 1) / 2 || __power < -12;
        int __has_exponent = __flags & scientific || !(__flags & fixed) && __is_extreme;
        const char *__format = !__has_exponent ? "%.*Lf" : __flags & uppercase ? "%.*LE" : "%.*Le";
        int __length = __sprintf(__text, __format, __digits, __value < 0 ? -__value : __value);

        for (int __end = 0; __text[__end] == '.' || __text[__end] >= '0' && __text[__end] <= '9';) __end++;
        int __kept = __end;
        if (!(__flags & showpoint) && __end) {
            while (__text[__kept - 1] == '0') __kept--;
            if (__text[__kept - 1] == '.') __kept--;
        }
        while (__end < __length) __text[__kept++] = __text[__end++];
        return __padded(__value < 0 ? "-" : __flags & showpos ? "+" : "", __text, __kept);
    }
    ostream &operator<<(const void *__pointer)
    {
        char __text[10];
        unsigned long __address = sizeof __pointer == 2 ? (unsigned)__pointer : (unsigned long)__pointer;
        return __padded("0x", __text, __sprintf(__text, "%0*lx", 2 * sizeof __pointer, __address));
    }
    ostream &operator<<(streambuf *__from)
    {
        for (int __byte; (__byte = __from->sbumpc()) != EOF;) put(__byte);
        return *this;
    }
    ostream &operator<<(ostream &(*__change)(ostream &)) { return __change(*this); }
    ostream &operator<<(ios &(*__change)(ios &)) { __change(*this); return *this; }
};

/* These two are not inline, so a chain of them is worked out from the right. */
ostream &ostream::operator<<(long __value) { return __integer(__value, __value < 0); }
ostream &ostream::operator<<(unsigned long __value) { return __integer(__value, 0); }

class istream : public virtual ios {
    int __count;

    static int __is_space(int __byte) { return __byte == ' ' || __byte >= '\t' && __byte <= '\r'; }
    /* Whether reading may begin. Before a number or a word, it passes over white space. */
    int __ready(int __skips)
    {
        if (__state == eofbit) __state |= failbit;
        if (__state) return 0;
        if (__skips && __flags & skipws) {
            eatwhite();
            if (eof()) __state |= failbit;
        }
        return good();
    }
    /* Reads the next byte if it is one of these. */
    int __take(const char *__bytes)
    {
        for (int __byte = __buffer->sgetc(); *__bytes; __bytes++)
            if (*__bytes == __byte) return __buffer->sbumpc();
        return 0;
    }
    int __failed() { __state |= __buffer->sgetc() == EOF ? eofbit | failbit : failbit; return 0; }
    /* Unless a base is set, 010 is octal and 0x10 is hexadecimal. */
    int __integer(long &__value)
    {
        if (!__ready(1)) return 0;
        int __sign = __take("+-"), __base = __flags & hex ? 16 : __flags & oct ? 8 : 10, __has_digit = 0;
        if (!(__flags & (dec | oct)) && __take("0")) {
            __has_digit = 1;
            __base = __take("xX") || __base == 16 ? 16 : 8;
        }
        const char *__digits = __base == 8 ? "01234567" : __base == 10 ? "0123456789" : "0123456789abcdefABCDEF";
        __value = 0;
        for (int __byte; (__byte = __take(__digits)) != 0; __has_digit = 1)
            __value = __value * __base + (__byte <= '9' ? __byte - '0' : (__byte | 32) - 'a' + 10);
        if (__sign == '-') __value = -__value;
        return __has_digit || __failed();
    }
    int __real(double &__value)
    {
        if (!__ready(1)) return 0;
        char __text[70];
        int __length = 0, __has_digit = 0;
        const char *__parts[] = { "+-", 0, ".", 0, "eE", "+-", 0 };
        for (int __part = 0; __part < 7; __part++) {
            int __before = __length, __byte;
            if (__parts[__part] && (__byte = __take(__parts[__part])) != 0) __text[__length++] = __byte;
            while (!__parts[__part] && (__byte = __take("0123456789")) != 0)
                if (__length < 60) __text[__length++] = __has_digit = __byte;
            if (__part == 3 && !__has_digit) return __failed();
            if (__part == 4 && __length == __before) break;
        }
        __text[__length] = 0;
        __value = __atof(__text);
        return 1;
    }

public:
    istream(streambuf *__from = 0) : __count(0) { __buffer = __from; }

    void eatwhite()
    {
        while (__is_space(__buffer->sgetc())) __buffer->sbumpc();
        if (__buffer->sgetc() == EOF) __state |= eofbit;
    }
    int gcount() { return __count; }
    int peek() { return good() ? __buffer->sgetc() : EOF; }
    int get()
    {
        int __byte = __ready(0) ? __buffer->sbumpc() : EOF;
        __count = __byte != EOF;
        if (!__count && good()) __state |= eofbit;
        return __byte;
    }
    istream &get(char &__byte)
    {
        __byte = get();
        if (!__count) __state |= failbit;
        return *this;
    }
    istream &get(unsigned char &__byte) { return get((char &)__byte); }
    istream &get(signed char &__byte) { return get((char &)__byte); }
    istream &get(char *__to, int __size, char __end = '\n')
    {
        __count = 0;
        if (__ready(0)) {
            int __byte = 0;
            while (__count < __size - 1 && (__byte = __buffer->sgetc()) != EOF && (char)__byte != __end)
                __to[__count++] = __buffer->sbumpc();
            if (__byte == EOF) __state |= __count ? eofbit : eofbit | failbit;
        }
        if (__size > 0) __to[__count] = 0;
        return *this;
    }
    istream &getline(char *__to, int __size, char __end = '\n')
    {
        if (get(__to, __size, __end).good() && __count < __size - 1 && (char)__buffer->sgetc() == __end) {
            __buffer->sbumpc();
            __count++;
        }
        return *this;
    }
    istream &read(char *__to, int __wanted)
    {
        __count = 0;
        if (__ready(0) && (__count = __buffer->sgetn(__to, __wanted)) != __wanted) __state |= eofbit | failbit;
        return *this;
    }
    istream &ignore(int __most = 1, int __end = EOF)
    {
        while (__most-- > 0 && good() && get() != __end) {}
        return *this;
    }
    istream &putback(char __byte)
    {
        if (!fail() && __buffer->sputbackc(__byte) == EOF) __state |= failbit;
        return *this;
    }
    istream &seekg(streamoff __offset, seek_dir __from = beg)
    {
        if (bad() || __buffer->seekoff(__offset, __from, in) == EOF) __state |= failbit;
        return *this;
    }
    streampos tellg() { return bad() ? EOF : __buffer->seekoff(0, cur, in); }
    int sync() { return __buffer->sync(); }

    istream &operator>>(char *__to)
    {
        int __room = width(0), __length = 0, __byte;
        if (__ready(1)) {
            while (__length + 1 != __room && (__byte = __buffer->sgetc()) != EOF && !__is_space(__byte))
                __to[__length++] = __buffer->sbumpc();
            if (__buffer->sgetc() == EOF) __state |= eofbit;
        }
        __to[__length] = 0;
        return *this;
    }
    istream &operator>>(unsigned char *__to) { return *this >> (char *)__to; }
    istream &operator>>(signed char *__to) { return *this >> (char *)__to; }
    istream &operator>>(char &__to) { return __ready(1) ? get(__to) : *this; }
    istream &operator>>(unsigned char &__to) { return *this >> (char &)__to; }
    istream &operator>>(signed char &__to) { return *this >> (char &)__to; }
#define __READS(__type, __read, __reader) \
    istream &operator>>(__type &__to) { __read __value; if (__reader(__value)) __to = __value; return *this; }
    __READS(int, long, __integer)
    __READS(unsigned, long, __integer)
    __READS(short, long, __integer)
    __READS(unsigned short, long, __integer)
    __READS(long, long, __integer)
    __READS(unsigned long, long, __integer)
    __READS(float, double, __real)
    __READS(double, double, __real)
    __READS(long double, double, __real)
    istream &operator>>(istream &(*__change)(istream &)) { return __change(*this); }
    istream &operator>>(ios &(*__change)(ios &)) { __change(*this); return *this; }
};

class iostream : public istream, public ostream {
public:
    iostream(streambuf *__both = 0) { __buffer = __both; }
};

class istream_withassign : public istream {
public:
    istream_withassign(streambuf *__from = 0) : istream(__from) {}
    istream_withassign &operator=(streambuf *__from) { __buffer = __from; clear(); return *this; }
    istream_withassign &operator=(istream &__other) { return *this = __other.rdbuf(); }
};

class ostream_withassign : public ostream {
public:
    ostream_withassign(streambuf *__to = 0) : ostream(__to) {}
    ostream_withassign &operator=(streambuf *__to) { __buffer = __to; clear(); return *this; }
    ostream_withassign &operator=(ostream &__other) { return *this = __other.rdbuf(); }
};

__console __terminal(1), __errors(2);
istream_withassign cin(&__terminal);
ostream_withassign cout(&__terminal), cerr(&__errors), clog(&__errors);

ostream &endl(ostream &__stream) { return __stream.put('\n'); }
ostream &ends(ostream &__stream) { return __stream.put(0); }
ostream &flush(ostream &__stream) { return __stream; }
istream &ws(istream &__stream) { __stream.eatwhite(); return __stream; }
ios &dec(ios &__stream) { __stream.setf(ios::dec); return __stream; }
ios &hex(ios &__stream) { __stream.setf(ios::hex); return __stream; }
ios &oct(ios &__stream) { __stream.setf(ios::oct); return __stream; }

#endif
