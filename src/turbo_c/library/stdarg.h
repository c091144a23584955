/* Variable arguments lie on the stack after the named ones, each in whole words. */
#ifndef __STDARG_H
#define __STDARG_H

typedef void *va_list;

#define __words(type) ((sizeof(type) + 1) & ~1)
#define va_start(list, last) ((void)((list) = (char *)&(last) + __words(last)))
#define va_arg(list, type) (*(type *)((char *)((list) = (char *)(list) + __words(type)) - __words(type)))
#define va_end(list) ((void)0)

#endif
