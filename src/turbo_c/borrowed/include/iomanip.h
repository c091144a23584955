/* Settings that are written into a stream, as in cout << setw(5) << n. */
#ifndef TC_IOMANIP_H
#define TC_IOMANIP_H
#include "iostream.h"

struct tc_setting {
    enum Kind { WIDTH, PRECISION, FILL, SET_FLAGS, RESET_FLAGS } kind;
    long value;
    tc_setting(Kind kind, long value) : kind(kind), value(value) {}
    void apply(ios &stream) const {
        if (kind == WIDTH) stream.width(value);
        if (kind == PRECISION) stream.precision(value);
        if (kind == FILL) stream.fill(value);
        if (kind == SET_FLAGS) stream.setf(value);
        if (kind == RESET_FLAGS) stream.unsetf(value);
    }
};

inline ostream &operator<<(ostream &to, tc_setting setting) { return setting.apply(to), to; }
inline istream &operator>>(istream &from, tc_setting setting) { return setting.apply(from), from; }
inline tc_setting setw(int columns) { return tc_setting(tc_setting::WIDTH, columns); }
inline tc_setting setprecision(int decimals) { return tc_setting(tc_setting::PRECISION, decimals); }
inline tc_setting setfill(int padding) { return tc_setting(tc_setting::FILL, padding); }
inline tc_setting setiosflags(long bits) { return tc_setting(tc_setting::SET_FLAGS, bits); }
inline tc_setting resetiosflags(long bits) { return tc_setting(tc_setting::RESET_FLAGS, bits); }
inline tc_setting setbase(int radix) {
    return setiosflags(radix == 16 ? ios::hex : radix == 8 ? ios::oct : ios::dec);
}
#endif
