/* Waiting, and the PC's timer, which interrupts a program 18.2 times a second.

   With a window, the background thread calls the program's handler by the real clock. Without one
   the clock is the host's virtual one, and the handler is called whenever that may have moved. */

enum { TIMER_INTERRUPT = 0x08, USER_TIMER_INTERRUPT = 0x1c, TICK_MILLISECONDS = 55 };

static tc_handler volatile handlers[256];
static volatile int are_interrupts_off;
static volatile long long ticks_served;

static long long ticks_in(long long milliseconds) { return milliseconds * 182 / 10000; }

/* The milliseconds since the program started. */
static long long elapsed(void) {
    static long long start;
    if (!has_window()) return ask_number("clock");
    if (!start) start = real_milliseconds();
    return real_milliseconds() - start;
}

static int has_timer_handler(void) {
    return handlers[TIMER_INTERRUPT] || handlers[USER_TIMER_INTERRUPT];
}

/* Calls the handlers once for each tick that is due. A handler is never interrupted itself. */
static void serve_ticks(void) {
    static int is_serving;
    if (!has_timer_handler() || are_interrupts_off) return;
    if (__atomic_exchange_n(&is_serving, 1, __ATOMIC_ACQUIRE)) return;
    for (long long due = ticks_in(elapsed()); ticks_served < due; ticks_served++) {
        tc_handler first = handlers[TIMER_INTERRUPT], second = handlers[USER_TIMER_INTERRUPT];
        if (first) first();
        if (second) second();
    }
    __atomic_store_n(&is_serving, 0, __ATOMIC_RELEASE);
}

static void follow_virtual_clock(void) {
    if (!has_window()) serve_ticks();
}

/* A handler may draw, so with one the wait is cut into short pieces that leave the pipe free. */
static void wait_for(long long milliseconds) {
    if (has_timer_handler() && has_window()) {
        for (long long end = elapsed() + milliseconds; elapsed() < end;) nap(1);
        return;
    }
    do {
        int most = has_timer_handler() ? TICK_MILLISECONDS : INT_MAX;
        int piece = milliseconds < most ? milliseconds : most;
        ask(NULL, 0, "delay", "i", piece);
        follow_virtual_clock();
        milliseconds -= piece;
    } while (milliseconds > 0);
}

/* The background thread calls this. A program that has sent nothing since the last time may be
   waiting for its handler to count, so the virtual clock is moved on for it. */
static void tick_in_background(void) {
    static unsigned seen;
    if (has_window()) serve_ticks();
    else if (has_timer_handler() && seen == orders_given + questions_asked)
        wait_for(TICK_MILLISECONDS);
    seen = orders_given + questions_asked;
}

/* It stands for the handlers of DOS, which a program's own handler often calls in turn. */
static void default_handler(void) {}

LIBRARY tc_handler getvect(int number) {
    return handlers[number & 255] ? handlers[number & 255] : default_handler;
}

LIBRARY void setvect(int number, tc_handler handler) {
    if (number != TIMER_INTERRUPT && number != USER_TIMER_INTERRUPT)
        unsupported("a handler on interrupt %02Xh", number & 255);
    if (!has_timer_handler()) ticks_served = ticks_in(elapsed());
    handlers[number & 255] = handler == default_handler ? NULL : handler;
}

LIBRARY void disable(void) { are_interrupts_off = 1; }
LIBRARY void enable(void) { are_interrupts_off = 0; }

/* Turbo C's unsigned has 16 bits, so delay(100000) waits for 34 seconds there too. */
LIBRARY void delay(unsigned milliseconds) { wait_for(milliseconds & 0xffff); }
LIBRARY void tc_sleep(unsigned seconds) { wait_for((seconds & 0xffff) * 1000LL); }
