/* Blocks of memory. */
#ifndef TC_MEM_H
#define TC_MEM_H
TC_BEGIN

#include "stddef.h"
void *memcpy(void *to, const void *from, size_t size);
void *memccpy(void *to, const void *from, int last, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *block, int byte, size_t size);
void *memchr(const void *block, int byte, size_t size);
int memcmp(const void *a, const void *b, size_t size);
#define movmem(from, to, size) memmove(to, from, size)
#define setmem(block, size, byte) memset(block, byte, size)

TC_END
#endif
