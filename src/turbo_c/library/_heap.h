/* The part that alloc.h and stdlib.h share. */
#ifndef __HEAP_H
#define __HEAP_H

#include <_size.h>

void *malloc(size_t);
void *calloc(size_t, size_t);
void *realloc(void *, size_t);
void free(void *);

#endif
