/* The time, to a hundredth of a second. */
#ifndef __SYS_TIMEB_H
#define __SYS_TIMEB_H

struct timeb { long time; short millitm, timezone, dstflag; };

void ftime(struct timeb *);

#endif
