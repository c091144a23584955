/* Ending the program. No other program can be started. */
#ifndef __PROCESS_H
#define __PROCESS_H

#include <_exit.h>

#define P_WAIT 0
#define P_NOWAIT 1
#define P_OVERLAY 2

#endif
