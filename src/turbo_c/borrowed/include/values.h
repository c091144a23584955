/* The limits of the types, as they are here: an int has 32 bits. */
#ifndef TC_VALUES_H
#define TC_VALUES_H
#define BITSPERBYTE 8
#define MAXSHORT __SHRT_MAX__
#define MAXINT __INT_MAX__
#define MAXLONG 0x7fffffffL
#define MAXFLOAT __FLT_MAX__
#define MINFLOAT __FLT_MIN__
#define MAXDOUBLE __DBL_MAX__
#define MINDOUBLE __DBL_MIN__
#endif
