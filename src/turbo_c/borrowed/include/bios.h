/* The BIOS: the keyboard and the timer. */
#ifndef TC_BIOS_H
#define TC_BIOS_H
TC_BEGIN

#include "tcregs.h"
#define _KEYBRD_READ 0
#define _KEYBRD_READY 1
#define _KEYBRD_SHIFTSTATUS 2
#define _bios_keybrd bioskey

int bioskey(int command);
long biostime(int command, long ticks);

TC_END
#endif
