/* The flags for sopen. No other program runs, so they change nothing. */
#ifndef __SHARE_H
#define __SHARE_H

#define SH_COMPAT 0
#define SH_DENYRW 0x10
#define SH_DENYWR 0x20
#define SH_DENYRD 0x30
#define SH_DENYNONE 0x40
#define SH_DENYNO 0x40

#endif
