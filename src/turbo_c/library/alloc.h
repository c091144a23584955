/* The near heap and the far heap. */
#ifndef __ALLOC_H
#define __ALLOC_H

#include <_heap.h>
#include <stddef.h>

#ifdef __LARGE__
unsigned long coreleft(void);
#else
unsigned coreleft(void);
#endif
void far *farmalloc(unsigned long);
void far *farcalloc(unsigned long, unsigned long);
void far *farrealloc(void far *, unsigned long);
void farfree(void far *);
unsigned long farcoreleft(void);

#endif
