/* Another name of mem.h. */
#ifndef __MEMORY_H
#define __MEMORY_H

#include <mem.h>

#endif
