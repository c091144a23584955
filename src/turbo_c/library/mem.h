/* Copying, filling and comparing bytes. */
#ifndef __MEM_H
#define __MEM_H

#include <_size.h>

void *memccpy(void *, const void *, int, size_t);
void *memchr(const void *, int, size_t);
int memcmp(const void *, const void *, size_t);
void *memcpy(void *, const void *, size_t);
int memicmp(const void *, const void *, size_t);
void *memmove(void *, const void *, size_t);
void *memset(void *, int, size_t);
void movedata(unsigned, unsigned, unsigned, unsigned, size_t);
void movmem(const void *, void *, unsigned);
void setmem(void *, unsigned, char);

void far *_fmemccpy(void far *, const void far *, int, size_t);
void far *_fmemchr(const void far *, int, size_t);
int _fmemcmp(const void far *, const void far *, size_t);
void far *_fmemcpy(void far *, const void far *, size_t);
int _fmemicmp(const void far *, const void far *, size_t);
void far *_fmemmove(void far *, const void far *, size_t);
void far *_fmemset(void far *, int, size_t);
void _fmovmem(const void far *, void far *, unsigned);
void _fsetmem(void far *, unsigned, char);

#endif
