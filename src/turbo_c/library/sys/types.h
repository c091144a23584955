/* The type of a moment. */
#ifndef __SYS_TYPES_H
#define __SYS_TYPES_H

#ifndef _TIME_T
#define _TIME_T
typedef long time_t;
#endif

#endif
