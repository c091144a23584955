/* Streams on arrays of characters. One that is given no array grows its own. */
#ifndef __STRSTREAM_H
#define __STRSTREAM_H

#include <iostream.h>

class strstreambuf : public streambuf {
    char *__bytes;
    int __size, __get, __put, __end, __is_own, __is_frozen;

public:
    strstreambuf() : __bytes(0), __size(0), __get(0), __put(0), __end(0), __is_own(1), __is_frozen(0) {}
    ~strstreambuf() { if (__is_own && !__is_frozen) delete __bytes; }

    /* A size of 0 means the length of the string that is there. */
    void __use(char *__array, int __room, int __mode)
    {
        __bytes = __array;
        __size = __room > 0 ? __room : __room < 0 ? 0x7fff : __strlen(__array);
        __put = __mode & (ios::app | ios::ate) ? __strlen(__array) : 0;
        __end = __mode & ios::out ? __put : __size;
        __is_own = 0;
    }
    void freeze(int __is = 1) { __is_frozen = __is; }
    char *str() { freeze(); return __bytes; }
    int pcount() { return __put; }

    int sgetc() { return __get < __end ? (unsigned char)__bytes[__get] : EOF; }
    int sgetn(char *__to, int __count)
    {
        for (int __done = 0; __done < __count && __get < __end; __done++) __to[__done] = __bytes[__get++];
        return __done;
    }
    int sputn(const char *__from, int __count)
    {
        if (__is_own && !__is_frozen && __count > __size - __put) {
            char *__larger = new char[2 * (__put + __count)];
            if (!__larger) return 0;
            memset(__larger, 0, __size = 2 * (__put + __count));
            if (__bytes) memcpy(__larger, __bytes, __end);
            delete __bytes;
            __bytes = __larger;
        }
        for (int __done = 0; __done < __count && __put < __size; __done++) __bytes[__put++] = __from[__done];
        if (__put > __end) __end = __put;
        return __done;
    }
    int sputbackc(char __byte) { return __get > 0 ? (__get--, (unsigned char)__byte) : EOF; }
    streampos seekoff(streamoff __offset, ios::seek_dir __from, int __mode)
    {
        int &__position = __mode & ios::in ? __get : __put;
        __offset += __from == ios::beg ? 0 : __from == ios::cur ? __position : __end;
        return __offset < 0 || __offset > __size ? EOF : __position = __offset;
    }
};

class strstreambase : public virtual ios {
protected:
    strstreambuf __array;

public:
    strstreambase() { __buffer = &__array; }
    strstreambuf *rdbuf() { return &__array; }
    char *str() { return __array.str(); }
    int pcount() { return __array.pcount(); }
};

class istrstream : public istream, public strstreambase {
public:
    istrstream(char *__text, int __size = 0) { __array.__use(__text, __size, in); }
};

class ostrstream : public ostream, public strstreambase {
public:
    ostrstream() {}
    ostrstream(char *__to, int __size, int __mode = out) { __array.__use(__to, __size, __mode | out); }
};

class strstream : public iostream, public strstreambase {
public:
    strstream() {}
    strstream(char *__both, int __size, int __mode) { __array.__use(__both, __size, __mode); }
};

#endif
