/* The BIOS: the keyboard, the timer, and what the PC is made of. */
#ifndef __BIOS_H
#define __BIOS_H

#include <_regs.h>

#define _KEYBRD_READ 0
#define _KEYBRD_READY 1
#define _KEYBRD_SHIFTSTATUS 2
#define _NKEYBRD_READ 0x10
#define _NKEYBRD_READY 0x11
#define _NKEYBRD_SHIFTSTATUS 0x12
#define _TIME_GETCLOCK 0
#define _TIME_SETCLOCK 1

int bioskey(int);
unsigned _bios_keybrd(unsigned);
long biostime(int, long);
unsigned _bios_timeofday(unsigned, long *);
int biosequip(void);
unsigned _bios_equiplist(void);
int biosmemory(void);
unsigned _bios_memsize(void);
int bioscom(int, char, int);
int biosdisk(int, int, int, int, int, int, void *);
int biosprint(int, int, int);

#endif
