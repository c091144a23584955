/* The ranges of the types, by UNIX's names. */
#ifndef __VALUES_H
#define __VALUES_H

#define BITSPERBYTE 8
#define MAXSHORT 32767
#define MAXINT 32767
#define MAXLONG 2147483647L
#define HIBITS 0x8000
#define HIBITI 0x8000
#define HIBITL 0x80000000
#define MINFLOAT 8.43e-37
#define MAXFLOAT 3.37e38
#define MINDOUBLE 2.225074e-308
#define MAXDOUBLE 1.797693e308
#define FMINEXP (-37)
#define FMAXEXP 38
#define DMINEXP (-307)
#define DMAXEXP 308
#define FSIGNIF 24
#define DSIGNIF 53

#endif
