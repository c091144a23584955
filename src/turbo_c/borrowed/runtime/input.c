/* The keyboard and the mouse. */

/* Programs poll very often. With a window, most polls are answered from the last reply. */
struct poll_history { long long asked_at; unsigned orders_seen, skipped; };

static int should_ask(struct poll_history *history) {
    follow_virtual_clock();
    if (!has_window()) return 1;
    int has_drawn = history->orders_seen != orders_given;
    long long now = real_milliseconds();
    history->orders_seen = orders_given;
    if (now - history->asked_at < (has_drawn ? 2 : 10) && (has_drawn || ++history->skipped <= 20))
        return 0;
    history->asked_at = now;
    history->skipped = 0;
    return 1;
}

static int waiting_key;
static struct poll_history key_polls;

/* The next key, which stays in the queue, or 0. */
static int peek_key(void) {
    if (!waiting_key && should_ask(&key_polls)) waiting_key = ask_number("peekkey");
    return waiting_key;
}

/* After a key has been taken, another may be waiting, so the next poll must ask. */
static void forget_key(void) { waiting_key = key_polls.asked_at = 0; }

static int take_key(const char *request) {
    /* The timer's handler must be able to draw while the program waits. */
    while (has_timer_handler() && has_window() && !peek_key()) nap(1);
    forget_key();
    int key = ask_number(request);
    follow_virtual_clock();
    return key;
}

LIBRARY int kbhit(void) { return peek_key() ? -1 : 0; }
LIBRARY int getch(void) { return take_key("getch"); }

LIBRARY int getche(void) {
    orders_given++; /* The echo changes the picture. */
    return take_key("getche");
}

LIBRARY int ungetch(int character) {
    forget_key();
    order("ungetch", "i", character);
    return character;
}

LIBRARY int bioskey(int command) {
    if ((command & 15) == 0) return take_key("readkey");
    if ((command & 15) == 1) return peek_key();
    unsupported("the state of the Shift keys");
    return 0;
}

struct clicks { int count, x, y; };

static struct {
    int x, y, buttons;
    int left, top, right, bottom; /* The program can keep the pointer inside a box. */
    int reported_x, reported_y;   /* Where it was when the program last asked for the motion. */
    struct clicks presses[2], releases[2];
} mouse = {.right = 639, .bottom = 479};

static void poll_mouse(void) {
    static struct poll_history polls;
    struct { int x, y, buttons; } now = {0};
    if (!should_ask(&polls)) return;
    ask(&now, sizeof now, "mouse", "");
    /* In text mode the driver counts 8 for each row, which has 16 pixels. */
    if (!is_in_graphics_mode) now.x &= ~7, now.y = clamp(now.y / 16, 0, 24) * 8;
    mouse.x = clamp(now.x, mouse.left, mouse.right);
    mouse.y = clamp(now.y, mouse.top, mouse.bottom);
    for (int button = 0; button < 2; button++) {
        int is_down = now.buttons >> button & 1, was_down = mouse.buttons >> button & 1;
        if (is_down == was_down) continue;
        struct clicks *clicks = is_down ? &mouse.presses[button] : &mouse.releases[button];
        *clicks = (struct clicks){clicks->count + 1, mouse.x, mouse.y};
    }
    mouse.buttons = now.buttons;
}

static void set_range(int *low, int *high, short a, short b) {
    *low = a < b ? a : b;
    *high = a < b ? b : a;
}

/* Interrupt 33h. AX chooses the function. */
static void mouse_driver(struct WORDREGS *r) {
    struct clicks *clicks;
    switch (r->ax) {
    case 0x00: /* Reset. The answer says that there is a mouse, with two buttons. */
    case 0x21:
        mouse.left = mouse.top = 0, mouse.right = 639, mouse.bottom = 479;
        r->ax = 0xffff, r->bx = 2;
        break;
    case 0x03: /* The buttons and the position. */
        poll_mouse();
        r->bx = mouse.buttons, r->cx = mouse.x, r->dx = mouse.y;
        break;
    case 0x05: /* The presses, or the releases, of the button in BX since the last time. */
    case 0x06:
        poll_mouse();
        clicks = (r->ax == 5 ? mouse.presses : mouse.releases) + (r->bx & 1);
        r->ax = mouse.buttons, r->bx = clicks->count, r->cx = clicks->x, r->dx = clicks->y;
        clicks->count = 0;
        break;
    case 0x07: set_range(&mouse.left, &mouse.right, r->cx, r->dx); break;
    case 0x08: set_range(&mouse.top, &mouse.bottom, r->cx, r->dx); break;
    case 0x0b: /* The motion since the last time. */
        poll_mouse();
        r->cx = mouse.x - mouse.reported_x, r->dx = mouse.y - mouse.reported_y;
        mouse.reported_x = mouse.x, mouse.reported_y = mouse.y;
        break;
    case 0x04: unsupported("moving the mouse's pointer"); break;
    /* The pointer is the desktop's own, and so are its look and its speed. */
    case 0x01: case 0x02: case 0x09: case 0x0a: case 0x0f: case 0x10: case 0x13:
    case 0x1a: case 0x1d:
        break;
    default: unsupported("function %02Xh of the mouse's interrupt 33h", r->ax);
    }
}
