/* Variable arguments as they were before ANSI C. */
#ifndef __VARARGS_H
#define __VARARGS_H

#include <stdarg.h>

#undef va_start
#define va_dcl int va_alist;
#define va_start(list) ((void)((list) = &va_alist))

#endif
