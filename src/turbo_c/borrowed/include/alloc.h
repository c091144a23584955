/* Memory. It is all alike here, so turboc.h makes farmalloc a name for malloc. */
#ifndef TC_ALLOC_H
#define TC_ALLOC_H
TC_BEGIN

#include "stddef.h"
void *malloc(size_t size);
void *calloc(size_t count, size_t size);
void *realloc(void *block, size_t size);
void free(void *block);
unsigned long coreleft(void);

TC_END
#endif
