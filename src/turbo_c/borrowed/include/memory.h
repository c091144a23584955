/* Another name for mem.h. */
#ifndef TC_MEMORY_H
#define TC_MEMORY_H
#include "mem.h"
#endif
