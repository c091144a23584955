/* NULL and size_t, which many headers have. */
#ifndef __SIZE_H
#define __SIZE_H

#ifndef NULL
#ifdef __LARGE__
#define NULL 0L
#else
#define NULL 0
#endif
#endif
#ifndef _SIZE_T
#define _SIZE_T
typedef unsigned size_t;
#endif

#endif
