/* The processor's registers, which dos.h and bios.h share. */
#ifndef TC_TCREGS_H
#define TC_TCREGS_H
struct WORDREGS { unsigned short ax, bx, cx, dx, si, di, cflag, flags; };
struct BYTEREGS { unsigned char al, ah, bl, bh, cl, ch, dl, dh; };
union REGS { struct WORDREGS x; struct BYTEREGS h; };
struct SREGS { unsigned short es, cs, ss, ds; };
struct REGPACK { unsigned short r_ax, r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags; };

int int86(int number, union REGS *in, union REGS *out);
int int86x(int number, union REGS *in, union REGS *out, struct SREGS *segments);
#endif
