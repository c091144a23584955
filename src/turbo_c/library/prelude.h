/* What every source file starts with. */

/* The 8086's registers, which lie in memory. See CpuRegister in machine/calls.rs. */
#define __WORD(at) (*(unsigned far *)(0x500L + at))
#define __BYTE(at) (*(unsigned char far *)(0x500L + at))
#define _BP __WORD(0)
#define _DI __WORD(2)
#define _SI __WORD(4)
#define _DS __WORD(6)
#define _ES __WORD(8)
#define _DX __WORD(10)
#define _DL __BYTE(10)
#define _DH __BYTE(11)
#define _CX __WORD(12)
#define _CL __BYTE(12)
#define _CH __BYTE(13)
#define _BX __WORD(14)
#define _BL __BYTE(14)
#define _BH __BYTE(15)
#define _AX __WORD(16)
#define _AL __BYTE(16)
#define _AH __BYTE(17)
#define _CS __WORD(20)
#define _FLAGS __WORD(22)
#define _SP __WORD(24)
#define _SS __WORD(26)

/* Inline assembler becomes calls of these. See library/processor.rs. */
int __instruction(unsigned, unsigned long, unsigned long);
void __geninterrupt(int);

/* A program ends here: by exit, or by the end of main. */
int __at_exit(void (*)(void));
void (*__next_at_exit(void))(void);
void __end(int);
void __finish(int __status)
{
    void (*__function)(void);
    while ((__function = __next_at_exit()) != 0)
        __function();
    __end(__status);
}

#ifdef __cplusplus
void *__allocate(unsigned);
void __release(void *);
unsigned __block_size(void *);
void *operator new(unsigned __size) { return __allocate(__size ? __size : 1); }
void *operator new(unsigned, void *__place) { return __place; }
void operator delete(void *__block) { __release(__block); }
#endif
