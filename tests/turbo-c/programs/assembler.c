/* Inline assembler: operands, flags, jumps, strings and results. */
#include <dos.h>
#include <stdio.h>

#define WIDTH 320
enum { SEVEN = 7 };
struct point { int across, down; char mark; } spot = {3, 4, 'p'}, spots[2] = {{5, 6}, {7, 8}};
int table[4] = {10, 20, 30, 40};
char text[] = "assembler", copy[12], greeting[] = "from DOS\r\n$";
unsigned edges[] = {0, 1, 2, 9, 0x7f, 0x80, 0xff, 0x100, 0x7fff, 0x8000, 0x8001, 0xfffe, 0xffff};

int twice(int n) { asm mov ax, n; asm shl ax, 1; }
long product(int a, int b)
{
    asm mov ax, [bp+4]
    asm imul word ptr [bp+6]
}
int far second(int a, int b) { asm mov ax, [bp+8]; }

void operands(void)
{
    int a, b, c, unset, local[3];
    long wide = 0x1ffffL;
    char letter;
    struct point *near_spot = &spot;
    char far *far_text = text;
    asm {
        push unset
        pop unset
        MOV AX, 0A000h + 1010b
        mov a, ax; mov b, WIDTH * (2 + 1) - SEVEN
        mov letter, 'x'
        add word ptr wide, 1
        adc word ptr wide+2, 0
        mov c, 010
    }
    printf("%x %d %c %lx %d\n", a, b, letter, wide, c);
    asm mov si, 4
    asm mov ax, word ptr table[si]
    asm add ax, word ptr table[2]
    asm mov word ptr local[si], ax
    asm mov bx, near_spot
    asm mov ax, [bx].down
    asm add ax, word ptr spot.across
    asm add ax, word ptr spots[5].down
    asm mov a, ax
    asm les di, far_text
    asm mov al, es:[di+3]
    asm xchg al, letter
    asm mov bx, offset text
    asm mov al, 5
    asm xlat
    asm cbw
    asm mov b, ax
    asm mov ax, seg table
    asm mov es, ax
    asm lea bx, table
    asm inc word ptr es:[bx+6]
    printf("%d %d %c %c %d\n", local[2], a, letter, b, table[3]);
    printf("%d %ld %d\n", twice(21), product(-300, 400), second(1, 2));
}

void strings(void)
{
    int length, rest, sum = 0;
    struct REGPACK pack = {0x3000};
    intr(0x21, &pack); /* This must give DS back. */
    asm {
        push ds
        pop es
        cld
        mov di, offset text
        mov cx, -1
        xor al, al
        repne scasb
        not cx
        mov length, cx
        mov si, offset text
        mov di, offset copy
        rep movsb
        std
        mov di, offset copy + 8
        mov ax, 'AB'
        sub di, 1
        mov cx, 2
    }
    asm rep
    asm stosw
    asm {
        cld
        mov si, offset text
        mov di, offset copy
        mov cx, 9
        repe cmpsb
        mov rest, cx
        mov si, offset table
        mov cx, 4
    }
again:
    asm lodsw
    asm add sum, ax
    asm loop again
    if (sum) asm neg sum; else asm nop;
    printf("%d %s %d %d\n", length, copy, rest, sum);
    fflush(stdout);
    asm mov ah, 9
    asm mov dx, offset greeting
    asm int 21h
}

/* A digest of the result and of the flags that are defined, over all pairs of edges. */
#define TRY(name, work, defined) \
    for (digest = i = 0; i < 13 * 13 * 2; i++) { \
        a = edges[i % 13], b = edges[i / 13 % 13], flags = i / 169; \
        asm mov ax, a; asm mov cx, b; asm xor dx, dx; asm shr flags, 1; \
        work; \
        asm pushf; asm pop flags; asm mov a, ax; asm mov b, dx; \
        digest = (digest * 31 + a) * 31 + b + (flags & defined); \
    } \
    printf("%s %x\n", name, digest)
#define BOTH(op, defined) TRY(#op, asm op ax COMMA cx, defined); TRY(#op, asm op ah COMMA cl, defined)
#define COMMA ,
#define ONE(op, wide, narrow, defined) TRY(#op, asm op wide, defined); TRY(#op, asm op narrow, defined)
#define SHIFT(op) \
    TRY(#op, asm op ax COMMA 1, 0x8c5); \
    TRY(#op, asm and cl COMMA 7; asm op al COMMA cl, 0xc5)

void arithmetic(void)
{
    unsigned a, b, flags, digest, i;
    BOTH(add, 0x8c5); BOTH(adc, 0x8c5); BOTH(sub, 0x8c5); BOTH(sbb, 0x8c5); BOTH(cmp, 0x8c5);
    BOTH(and, 0x8c5); BOTH(or, 0x8c5); BOTH(xor, 0x8c5); BOTH(test, 0x8c5);
    ONE(inc, ax, al, 0x8c5); ONE(dec, ax, al, 0x8c5); ONE(neg, ax, al, 0x8c5);
    ONE(mul, cx, cl, 0x801); ONE(imul, cx, cl, 0x801);
    SHIFT(shl); SHIFT(shr); SHIFT(sar); SHIFT(rol); SHIFT(ror); SHIFT(rcl); SHIFT(rcr);
    TRY("div", asm or cx COMMA 2; asm div cx, 0);
    TRY("div", asm or cl COMMA 2; asm mov ah COMMA 1; asm div cl, 0);
    TRY("idiv", asm or cx COMMA 2; asm and cl COMMA 0FEh; asm cwd; asm idiv cx, 0);
}

#define JUMP(op) asm cmp ax, b; asm op op##_taken; asm inc taken; op##_taken: asm shl taken, 1;
unsigned jumps(int a, int b)
{
    unsigned taken = 0;
    asm mov ax, a
    JUMP(je) JUMP(jne) JUMP(ja) JUMP(jae) JUMP(jb) JUMP(jbe) JUMP(jg) JUMP(jge)
    JUMP(jl) JUMP(jle) JUMP(js) JUMP(jns) JUMP(jo) JUMP(jno) JUMP(jp)
    asm jmp short done
    taken = 0;
done:
    return taken;
}

int main(void)
{
    operands();
    strings();
    arithmetic();
    printf("%x %x %x %x %x\n", jumps(1, 1), jumps(1, 2), jumps(2, 1), jumps(-1, 1), jumps(0x8000, 1));
    return 0;
}
