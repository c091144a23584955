/* Streams on files. They keep no bytes of their own, so a file has one position for reading and writing. */
#ifndef __FSTREAM_H
#define __FSTREAM_H

#include <iostream.h>

int __open(const char *, int, ...);
int __close(int);
long __lseek(int, long, int);

class filebuf : public streambuf {
    int __handle;

public:
    static const int openprot = 0x180;

    filebuf(int __open_handle = EOF) : __handle(__open_handle) {}
    ~filebuf() { close(); }
    int is_open() { return __handle != EOF; }
    int fd() { return __handle; }

    filebuf *open(const char *__name, int __mode, int = openprot)
    {
        enum { __reading = 1, __writing = 2, __both = 4, __create = 0x100, __truncate = 0x200,
               __only_new = 0x400, __append = 0x800, __text = 0x4000, __binary = 0x8000 };
        if (__mode & (ios::app | ios::trunc)) __mode |= ios::out;
        if (is_open() || !(__mode & (ios::in | ios::out))) return 0;
        int __how = !(__mode & ios::out) ? __reading : __mode & ios::in ? __both : __writing;
        if (__mode & ios::out && !(__mode & ios::nocreate)) __how |= __mode & ios::noreplace ? __create | __only_new : __create;
        if (__mode & ios::trunc || !(__mode & (ios::in | ios::ate | ios::app))) __how |= __truncate;
        if (__mode & ios::app) __how |= __append;
        __handle = __open(__name, __how | (__mode & ios::binary ? __binary : __text), openprot);
        if (is_open() && __mode & ios::ate) seekoff(0, ios::end);
        return is_open() ? this : 0;
    }
    filebuf *attach(int __open_handle) { return is_open() ? 0 : (__handle = __open_handle, this); }
    filebuf *close() { return is_open() ? (__close(__handle), __handle = EOF, this) : 0; }

    int sgetc()
    {
        long __here = seekoff(0, ios::cur);
        int __byte = sbumpc();
        seekoff(__here, ios::beg);
        return __byte;
    }
    int sgetn(char *__to, int __count)
    {
        int __done = is_open() ? __read(__handle, __to, __count) : EOF;
        return __done == EOF ? 0 : __done;
    }
    int sputn(const char *__from, int __count) { return is_open() ? __write(__handle, __from, __count) : 0; }
    int sputbackc(char __byte) { return seekoff(-1, ios::cur) == EOF ? EOF : (unsigned char)__byte; }
    streampos seekoff(streamoff __offset, ios::seek_dir __from, int = 0) { return is_open() ? __lseek(__handle, __offset, __from) : EOF; }
};

/* Opening and closing clear a stream's state. A file that cannot be opened makes it bad. */
class fstreambase : public virtual ios {
    filebuf __file;

public:
    fstreambase() { __buffer = &__file; }
    filebuf *rdbuf() { return &__file; }
    void open(const char *__name, int __mode, int = 0)
    {
        clear(__file.is_open() ? failbit : __file.open(__name, __mode) ? goodbit : badbit);
    }
    void attach(int __handle) { clear(__file.attach(__handle) ? goodbit : failbit); }
    void close() { clear(__file.close() ? goodbit : __state | failbit); }
    void setbuf(char *, int) {}
};

class ifstream : public istream, public fstreambase {
public:
    ifstream() {}
    ifstream(int __handle) { attach(__handle); }
    ifstream(const char *__name, int __mode = in, int = 0) { open(__name, __mode); }
    void open(const char *__name, int __mode = in, int = 0) { fstreambase::open(__name, __mode | in); }
};

class ofstream : public ostream, public fstreambase {
public:
    ofstream() {}
    ofstream(int __handle) { attach(__handle); }
    ofstream(const char *__name, int __mode = out, int = 0) { open(__name, __mode); }
    void open(const char *__name, int __mode = out, int = 0) { fstreambase::open(__name, __mode | out); }
};

class fstream : public iostream, public fstreambase {
public:
    fstream() {}
    fstream(int __handle) { attach(__handle); }
    fstream(const char *__name, int __mode, int = 0) { open(__name, __mode); }
};

#endif
