/* DOS and the PC: time, sound, interrupts, ports and memory. */
#ifndef TC_DOS_H
#define TC_DOS_H
TC_BEGIN

#include "tcregs.h"
struct time { unsigned char ti_min, ti_hour, ti_hund, ti_sec; };
struct date { int da_year; char da_day, da_mon; };
struct dostime_t { unsigned char hour, minute, second, hsecond; };
struct dosdate_t { unsigned char day, month; unsigned year; unsigned char dayofweek; };
#ifdef __cplusplus
typedef void (*tc_handler)(...);
#else
typedef void (*tc_handler)();
#endif

void delay(unsigned milliseconds);
void sleep(unsigned seconds);
void sound(unsigned hertz);
void nosound(void);
void gettime(struct time *now);
void getdate(struct date *today);
void settime(struct time *now);
void setdate(struct date *today);
void _dos_gettime(struct dostime_t *now);
void _dos_getdate(struct dosdate_t *today);

void geninterrupt(int number);
void intr(int number, struct REGPACK *registers);
int intdos(union REGS *in, union REGS *out);
int intdosx(union REGS *in, union REGS *out, struct SREGS *segments);
int bdos(int function, unsigned dx, unsigned al);
void segread(struct SREGS *segments);
tc_handler getvect(int number);
void setvect(int number, tc_handler handler);
#define _dos_getvect getvect
#define _dos_setvect setvect
void disable(void);
void enable(void);
void ctrlbrk(int (*handler)(void));
int setcbrk(int is_on);

/* Of the ports only the speaker's work, and the PC's memory is not there. Both are reported. */
int inport(int port);
unsigned char inportb(int port);
void outport(int port, int value);
void outportb(int port, int value);
#define inp(port) inportb(port)
#define outp(port, value) outportb(port, value)
void *tc_far_pointer(unsigned segment, unsigned offset);
#define MK_FP(segment, offset) tc_far_pointer(segment, offset)
#define FP_SEG(pointer) ((unsigned short)((__SIZE_TYPE__)(pointer) >> 16))
#define FP_OFF(pointer) ((unsigned short)(__SIZE_TYPE__)(pointer))
int peek(unsigned segment, unsigned offset);
char peekb(unsigned segment, unsigned offset);
void poke(unsigned segment, unsigned offset, int value);
void pokeb(unsigned segment, unsigned offset, int value);

#define FA_RDONLY 1
#define FA_HIDDEN 2
#define FA_SYSTEM 4
#define FA_LABEL 8
#define FA_DIREC 16
#define FA_ARCH 32

TC_END
#endif
