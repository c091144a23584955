/* The manipulators that take an argument. */
#ifndef __IOMANIP_H
#define __IOMANIP_H

#include <iostream.h>

class smanip {
    void (*__change)(ios &, long);
    long __value;

public:
    smanip(void (*__function)(ios &, long), long __argument) : __change(__function), __value(__argument) {}
    friend ostream &operator<<(ostream &__stream, const smanip &__it) { __it.__change(__stream, __it.__value); return __stream; }
    friend istream &operator>>(istream &__stream, const smanip &__it) { __it.__change(__stream, __it.__value); return __stream; }
};

void __set_width(ios &__stream, long __value) { __stream.width(__value); }
void __set_fill(ios &__stream, long __value) { __stream.fill(__value); }
void __set_precision(ios &__stream, long __value) { __stream.precision(__value); }
void __set_flags(ios &__stream, long __value) { __stream.setf(__value); }
void __reset_flags(ios &__stream, long __value) { __stream.unsetf(__value); }
void __set_base(ios &__stream, long __base)
{
    __stream.setf(__base == 8 ? ios::oct : __base == 10 ? ios::dec : __base == 16 ? ios::hex : 0, ios::basefield);
}

smanip setw(int __width) { return smanip(__set_width, __width); }
smanip setfill(int __fill) { return smanip(__set_fill, __fill); }
smanip setprecision(int __digits) { return smanip(__set_precision, __digits); }
smanip setiosflags(long __flags) { return smanip(__set_flags, __flags); }
smanip resetiosflags(long __flags) { return smanip(__reset_flags, __flags); }
smanip setbase(int __base) { return smanip(__set_base, __base); }

#endif
