/* DOS and the PC: time, sound, interrupts, ports and memory. */
#ifndef __DOS_H
#define __DOS_H

#include <_dosfile.h>
#include <_regs.h>

struct time { unsigned char ti_min, ti_hour, ti_hund, ti_sec; };
struct date { int da_year; char da_day, da_mon; };
struct dostime_t { unsigned char hour, minute, second, hsecond; };
struct dosdate_t { unsigned char day, month; unsigned year; unsigned char dayofweek; };

void delay(unsigned);
void sleep(unsigned);
void sound(unsigned);
void nosound(void);
void gettime(struct time *);
void getdate(struct date *);
void settime(struct time *);
void setdate(struct date *);
void _dos_gettime(struct dostime_t *);
void _dos_getdate(struct dosdate_t *);

#ifdef __cplusplus
typedef void interrupt (far *__Handler)(...);
#else
typedef void interrupt (far *__Handler)();
#endif
__Handler getvect(int);
__Handler _dos_getvect(unsigned);
void setvect(int, __Handler);
void _dos_setvect(unsigned, __Handler);
void disable(void);
void _disable(void);
void enable(void);
void _enable(void);
void ctrlbrk(int (*)(void));
int getcbrk(void);
int setcbrk(int);
void keep(unsigned char, unsigned);

void geninterrupt(int);
int intdos(union REGS *, union REGS *);
int intdosx(union REGS *, union REGS *, struct SREGS *);
int bdos(int, unsigned, unsigned);
int bdosptr(int, void *, unsigned);
void segread(struct SREGS *);
void __load_pack(struct REGPACK *);
void __store_pack(struct REGPACK *);

void intr(int __number, struct REGPACK *__pack)
{
    __load_pack(__pack);
    __generate_interrupt(__number);
    __store_pack(__pack);
}

int inp(unsigned);
unsigned inpw(unsigned);
int outp(unsigned, int);
unsigned outpw(unsigned, unsigned);
unsigned char inportb(unsigned);
unsigned inport(unsigned);
void outportb(unsigned, unsigned char);
void outport(unsigned, unsigned);

#define MK_FP(segment, offset) ((void far *)((unsigned long)(segment) << 16 | (unsigned)(offset)))
/* The compiler knows these two, since they can be assigned to. */
#define FP_SEG(pointer) __segment_of(pointer)
#define FP_OFF(pointer) __offset_of(pointer)

int peek(unsigned, unsigned);
char peekb(unsigned, unsigned);
void poke(unsigned, unsigned, int);
void pokeb(unsigned, unsigned, char);
#ifndef __cplusplus
#define peek(segment, offset) (*(int far *)MK_FP(segment, offset))
#define peekb(segment, offset) (*(char far *)MK_FP(segment, offset))
#endif

#endif
