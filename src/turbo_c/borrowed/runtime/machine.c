/* The PC's hardware: the speaker, the ports, the memory and the interrupts of DOS and the BIOS. */

LIBRARY void sound(unsigned hertz) { order("sound", "i", hertz & 0xffff); }
LIBRARY void nosound(void) { order("sound", "i", 0); }

/* Port 42h takes the divisor of a 1.19 MHz clock, low byte first, and 43h starts a new divisor.
   The two low bits of port 61h switch the speaker on. */
static struct { unsigned short divisor; int switches; } speaker;

static void write_port(int port, unsigned char value) {
    if (port == 0x42) speaker.divisor = speaker.divisor >> 8 | value << 8;
    else if (port == 0x61) speaker.switches = value;
    else if (port != 0x43 && port != 0x20) unsupported("port 0x%x", port & 0xffff);
    int is_on = (speaker.switches & 3) == 3 && speaker.divisor;
    if (port == 0x42 || port == 0x61) order("sound", "i", is_on ? 1193182 / speaker.divisor : 0);
}

static unsigned char read_port(int port) {
    static unsigned char changing;
    if (port == 0x61) return speaker.switches;
    unsupported("port 0x%x", port & 0xffff);
    return changing = ~changing; /* A loop that waits for some bit then comes to an end. */
}

LIBRARY unsigned char inportb(int port) { return read_port(port); }
LIBRARY int inport(int port) { return read_port(port); }
LIBRARY void outportb(int port, int value) { write_port(port, value); }
LIBRARY void outport(int port, int value) { write_port(port, value); }

/* The pointer leads into plain memory, so that the program can go on. */
void *tc_far_pointer(unsigned segment, unsigned offset) {
    static char memory[0x120000];
    segment &= 0xffff;
    if (segment >= 0xa000 && segment < 0xc000) unsupported("video memory");
    else unsupported("the memory of DOS and the BIOS");
    return memory + 16 * segment + (offset & 0xffff);
}

LIBRARY int peek(unsigned segment, unsigned at) { return *(short *)MK_FP(segment, at); }
LIBRARY char peekb(unsigned segment, unsigned at) { return *(char *)MK_FP(segment, at); }
LIBRARY void poke(unsigned segment, unsigned at, int word) { *(short *)MK_FP(segment, at) = word; }
LIBRARY void pokeb(unsigned segment, unsigned at, int byte) { *(char *)MK_FP(segment, at) = byte; }

enum { ZERO_FLAG = 0x40 };

/* Each of these tells whether it knows the function that AH chooses. */
static int video_bios(union REGS *r) {
    switch (r->h.ah) {
    case 0x00: /* Set the mode. */
        if (r->h.al == 2 || r->h.al == 3) reset_text_screen();
        else unsupported("video mode %02Xh of the BIOS", r->h.al);
        return 1;
    case 0x01: order("setcursortype", "i", r->h.ch & 0x20 ? _NOCURSOR : _NORMALCURSOR); return 1;
    case 0x02: order("gotoxy", "ii", r->h.dl + 1, r->h.dh + 1); return 1;
    case 0x03: r->h.dl = console().x - 1, r->h.dh = console().y - 1; return 1;
    case 0x0e: print("cprint", (char *)&r->h.al, 1); return 1;
    case 0x0f: r->h.al = is_in_graphics_mode ? 0x12 : 3, r->h.ah = 80, r->h.bh = 0; return 1;
    default: return 0;
    }
}

static int keyboard_bios(union REGS *r) {
    switch (r->h.ah & 15) {
    case 0: r->x.ax = take_key("readkey"); return 1;
    case 1: r->x.ax = peek_key(), r->x.flags = r->x.ax ? 0 : ZERO_FLAG; return 1;
    default: return 0;
    }
}

static int clock_bios(union REGS *r) {
    if (r->h.ah != 0) return 0;
    long ticks = ticks_since_midnight();
    r->h.al = 0, r->x.cx = ticks >> 16, r->x.dx = ticks;
    return 1;
}

static int dos(union REGS *r) {
    int hundredths;
    struct tm now;
    switch (r->h.ah) {
    case 0x01: orders_given++, r->h.al = take_key("getche"); return 1;
    case 0x02: write_byte(&tc_stdout, r->h.dl); return 1;
    case 0x07:
    case 0x08: r->h.al = take_key("getch"); return 1;
    case 0x0b: r->h.al = peek_key() ? 0xff : 0; return 1;
    case 0x2a: /* The date. */
        now = local_now(NULL);
        r->x.cx = now.tm_year + 1900, r->h.dh = now.tm_mon + 1, r->h.dl = now.tm_mday;
        r->h.al = now.tm_wday;
        return 1;
    case 0x2c: /* The time. */
        now = local_now(&hundredths);
        r->h.ch = now.tm_hour, r->h.cl = now.tm_min, r->h.dh = now.tm_sec, r->h.dl = hundredths;
        return 1;
    case 0x4c: exit(r->h.al);
    default: return 0;
    }
}

static int call_interrupt(int number, const union REGS *in, union REGS *out) {
    union REGS r = *in;
    int is_known = number == 0x10 ? video_bios(&r)
                   : number == 0x16 ? keyboard_bios(&r)
                   : number == 0x1a ? clock_bios(&r)
                   : number == 0x21 ? dos(&r)
                   : number == 0x33 && (mouse_driver(&r.x), 1);
    if (!is_known) unsupported("function %02Xh of interrupt %02Xh", r.h.ah, number);
    r.x.cflag = !is_known;
    *out = r;
    return r.x.ax;
}

/* turboc.h makes _AX, _AH and the others names for parts of these. */
union REGS tc_registers;
struct SREGS tc_segments;

LIBRARY void geninterrupt(int number) { call_interrupt(number, &tc_registers, &tc_registers); }
LIBRARY int intdos(union REGS *in, union REGS *out) { return call_interrupt(0x21, in, out); }
LIBRARY void segread(struct SREGS *segments) { *segments = tc_segments; }

LIBRARY int int86(int number, union REGS *in, union REGS *out) {
    return call_interrupt(number, in, out);
}

LIBRARY int int86x(int number, union REGS *in, union REGS *out, struct SREGS *segments) {
    return call_interrupt(number, in, out);
}

LIBRARY int intdosx(union REGS *in, union REGS *out, struct SREGS *segments) {
    return call_interrupt(0x21, in, out);
}

LIBRARY void intr(int number, struct REGPACK *pack) {
    union REGS r = {{pack->r_ax, pack->r_bx, pack->r_cx, pack->r_dx}};
    call_interrupt(number, &r, &r);
    pack->r_ax = r.x.ax, pack->r_bx = r.x.bx, pack->r_cx = r.x.cx, pack->r_dx = r.x.dx;
    pack->r_flags = r.x.flags | r.x.cflag;
}

LIBRARY int bdos(int function, unsigned dx, unsigned al) {
    union REGS r = {{.ax = function << 8 | (al & 255), .dx = dx}};
    return call_interrupt(0x21, &r, &r);
}

/* Ctrl+C always ends the program here. */
LIBRARY void ctrlbrk(int (*handler)(void)) { unsupported("a handler for Ctrl+Break"); }
LIBRARY int setcbrk(int is_on) { return is_on; }
