/* Another name for alloc.h. */
#ifndef TC_MALLOC_H
#define TC_MALLOC_H
#include "alloc.h"
#endif
