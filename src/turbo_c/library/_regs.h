/* The part that dos.h and bios.h share: the 8086's registers, and interrupts that take them. */
#ifndef __REGS_H
#define __REGS_H

struct WORDREGS { unsigned ax, bx, cx, dx, si, di, cflag, flags; };
struct BYTEREGS { unsigned char al, ah, bl, bh, cl, ch, dl, dh; };
union REGS { struct WORDREGS x; struct BYTEREGS h; };
struct SREGS { unsigned es, cs, ss, ds; };
struct REGPACK { unsigned r_ax, r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags; };

/* The interrupt may lead to a handler of the program's own, so it is a call by itself. */
void __load_registers(union REGS *, struct SREGS *);
void __generate_interrupt(int);
int __store_registers(union REGS *, struct SREGS *);

int int86x(int __number, union REGS *__in, union REGS *__out, struct SREGS *__segments)
{
    __load_registers(__in, __segments);
    __generate_interrupt(__number);
    return __store_registers(__out, __segments);
}

int int86(int __number, union REGS *__in, union REGS *__out)
{
    __load_registers(__in, 0);
    __generate_interrupt(__number);
    return __store_registers(__out, 0);
}

#endif
