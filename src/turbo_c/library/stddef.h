/* The types of sizes and differences. */
#ifndef __STDDEF_H
#define __STDDEF_H

#include <_size.h>

typedef int ptrdiff_t;
#ifndef _WCHAR_T
#define _WCHAR_T
typedef char wchar_t;
#endif
#define offsetof(__type, __member) ((size_t)&((__type *)0)->__member)

#endif
