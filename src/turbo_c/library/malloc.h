/* alloc.h, with the names that Microsoft's compiler had. */
#ifndef __MALLOC_H
#define __MALLOC_H

#include <alloc.h>

void far *_fmalloc(size_t);
void _ffree(void far *);

#endif
