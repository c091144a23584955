/* Turbo C++'s streams: cin and cout. They are made of scanf and printf, so a program needs no C++
   library, and it compiles quickly. */
#ifndef TC_IOSTREAM_H
#define TC_IOSTREAM_H
#include "stdio.h"

class ios {
public:
    enum io_state { goodbit = 0, eofbit = 1, failbit = 2, badbit = 4 };
    enum open_mode {
        in = 1, out = 2, ate = 4, app = 8, trunc = 16, nocreate = 32, noreplace = 64, binary = 128
    };
    enum seek_dir { beg, cur, end };
    enum {
        skipws = 1, left = 2, right = 4, internal = 8, dec = 16, oct = 32, hex = 64, showbase = 128,
        showpoint = 256, uppercase = 512, showpos = 1024, scientific = 2048, fixed = 4096,
        adjustfield = left | right | internal, basefield = dec | oct | hex,
        floatfield = scientific | fixed
    };

    ios() : file(0), state(0), format(skipws), columns(0), decimals(6), padding(' ') {}
    int good() const { return state == 0; }
    int eof() const { return state & eofbit; }
    int fail() const { return state & (failbit | badbit); }
    int bad() const { return state & badbit; }
    void clear(int to = 0) { state = to; }
    operator void *() const { return fail() ? 0 : (void *)this; }
    int operator!() const { return fail() != 0; }

    long flags() const { return format; }
    long flags(long to) { return change(format, to); }
    long setf(long bits, long field) { return flags((format & ~field) | bits); }
    long setf(long bits) { return setf(bits, rivals(bits)); }
    long unsetf(long bits) { return setf(0, bits); }
    int width(int to) { return change(columns, to); }
    int precision(int to) { return change(decimals, to); }
    char fill(char to) { return change(padding, to); }

protected:
    FILE *file;
    int state;
    long format;
    int columns, decimals;
    char padding;

private:
    /* The flags that cannot be set together with these. */
    static long rivals(long bits) {
        return (bits & adjustfield ? adjustfield : 0) | (bits & basefield ? basefield : 0) |
               (bits & floatfield ? floatfield : 0);
    }
    template <class Value> static Value change(Value &setting, Value to) {
        Value old = setting;
        setting = to;
        return old;
    }
};

class ostream : public virtual ios {
public:
    ostream() {}
    explicit ostream(FILE *to) { file = to; }
    ostream &put(char character) { return write(&character, 1); }
    ostream &flush() { return fflush(file), *this; }
    ostream &seekp(long offset, int origin = beg) { return fseek(file, offset, origin), *this; }
    long tellp() { return ftell(file); }
    ostream &write(const void *bytes, int count) {
        if ((int)fwrite(bytes, 1, count, file) < count) state |= badbit;
        return *this;
    }

    ostream &operator<<(const char *text) { return pad(text, text ? __builtin_strlen(text) : 0); }
    ostream &operator<<(const unsigned char *text) { return *this << (const char *)text; }
    ostream &operator<<(char character) { return pad(&character, 1); }
    ostream &operator<<(unsigned char character) { return *this << (char)character; }
    ostream &operator<<(int number) { return whole(number, 'd'); }
    ostream &operator<<(long number) { return whole(number, 'd'); }
    ostream &operator<<(unsigned number) { return whole(number, 'u'); }
    ostream &operator<<(unsigned long number) { return whole(number, 'u'); }
    ostream &operator<<(long double number) { return *this << (double)number; }
    ostream &operator<<(ostream &(*manipulator)(ostream &)) { return manipulator(*this); }
    ostream &operator<<(ios &(*manipulator)(ios &)) { return manipulator(*this), *this; }
    ostream &operator<<(const void *pointer) {
        char text[24];
        return pad(text, sprintf(text, "0x%08lx", pointer));
    }

    /* Borland's precision counts the digits after the point, and zeros at the end are left out. */
    ostream &operator<<(double number) {
        char text[400], spec[] = "%+.*f";
        double size = number < 0 ? -number : number;
        int is_extreme = !(format & fixed) && size != 0 && (size >= 1e7 || size < 1e-4);
        if (format & scientific || is_extreme) spec[4] = 'e';
        int length = sprintf(text, spec, decimals > 40 ? 40 : decimals, number);
        char *tail = text + (spec[4] == 'e' ? __builtin_strcspn(text, "e") : length), *last = tail;
        if (!(format & showpoint) && __builtin_strchr(text, '.')) {
            while (last[-1] == '0') last--;
            if (last[-1] == '.') last--;
            __builtin_memmove(last, tail, __builtin_strlen(tail) + 1);
        }
        return *this << text + (text[0] == '+' && !(format & showpos));
    }

private:
    ostream &whole(int number, char kind) {
        char text[24], spec[4] = "%", *next = spec + 1;
        if (format & hex) kind = format & uppercase ? 'X' : 'x';
        if (format & oct) kind = 'o';
        if (format & (kind == 'd' ? showpos : showbase)) *next++ = kind == 'd' ? '+' : '#';
        *next = kind;
        return pad(text, sprintf(text, spec, number));
    }
    ostream &pad(const char *text, int length) {
        if (format & left) write(text, length);
        for (int missing = width(0) - length; missing > 0; missing--) put(padding);
        return format & left ? *this : write(text, length);
    }
};

class istream : public virtual ios {
public:
    istream() : counted(0) {}
    explicit istream(FILE *from) : counted(0) { file = from; }
    int get() {
        int character = fgetc(file);
        if (character == EOF) state |= eofbit;
        return character;
    }
    int peek() { return ungetc(get(), file); }
    int gcount() { return counted; }
    long tellg() { return ftell(file); }
    istream &get(char &character) { return scan("%c", &character); }
    istream &putback(char character) { return ungetc(character & 255, file), *this; }
    istream &get(char *text, int size, char stop = '\n') {
        for (counted = 0; counted + 1 < size && peek() != EOF && peek() != stop;)
            text[counted++] = get();
        text[counted] = '\0';
        if (counted == 0 && eof()) state |= failbit;
        return *this;
    }
    istream &getline(char *text, int size, char stop = '\n') {
        if (get(text, size, stop).peek() == stop) get(), counted++;
        return *this;
    }
    istream &ignore(int count = 1, int stop = EOF) {
        while (count-- > 0 && get() != stop && !eof()) {}
        return *this;
    }
    istream &read(void *bytes, int count) {
        counted = fread(bytes, 1, count, file);
        if (counted < count) state |= eofbit | failbit;
        return *this;
    }
    istream &seekg(long offset, int origin = beg) {
        state &= ~eofbit;
        return fseek(file, offset, origin), *this;
    }

    istream &operator>>(char *text) { return scan("%s", text); }
    istream &operator>>(unsigned char *text) { return scan("%s", text); }
    istream &operator>>(char &to) { return scan(format & skipws ? " %c" : "%c", &to); }
    istream &operator>>(unsigned char &to) { return *this >> (char &)to; }
    istream &operator>>(short &to) { return scan("%hd", &to); }
    istream &operator>>(unsigned short &to) { return scan("%hu", &to); }
    istream &operator>>(int &to) {
        return scan(format & hex ? "%x" : format & oct ? "%o" : "%d", &to);
    }
    istream &operator>>(unsigned &to) { return *this >> (int &)to; }
    istream &operator>>(long &to) { return scan("%ld", &to); }
    istream &operator>>(unsigned long &to) { return scan("%lu", &to); }
    istream &operator>>(float &to) { return scan("%f", &to); }
    istream &operator>>(double &to) { return scan("%lf", &to); }
    istream &operator>>(long double &to) { return scan("%Lf", &to); }
    istream &operator>>(istream &(*manipulator)(istream &)) { return manipulator(*this); }
    istream &operator>>(ios &(*manipulator)(ios &)) { return manipulator(*this), *this; }

private:
    int counted;
    istream &scan(const char *spec, void *to) {
        if (fail() || fscanf(file, spec, to) != 1) state |= failbit;
        if (feof(file)) state |= eofbit;
        return *this;
    }
};

inline ostream &endl(ostream &stream) { return stream.put('\n'); }
inline ostream &ends(ostream &stream) { return stream.put('\0'); }
inline ostream &flush(ostream &stream) { return stream.flush(); }
inline ios &dec(ios &stream) { return stream.setf(ios::dec), stream; }
inline ios &hex(ios &stream) { return stream.setf(ios::hex), stream; }
inline ios &oct(ios &stream) { return stream.setf(ios::oct), stream; }
inline istream &ws(istream &stream) {
    while (stream.peek() != EOF && stream.peek() <= ' ') stream.get();
    return stream;
}

/* Each source file has its own, so they are ready before that file's constructors run. */
static istream cin(stdin);
static ostream cout(stdout), cerr(stderr);
#endif
