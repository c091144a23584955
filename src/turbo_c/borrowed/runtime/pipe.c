/* The pipe to the host, which is turbo-othello itself. Each call of the library becomes a request.

       request  = length of the rest, one byte "wants a reply", one byte length of the name,
                  the name, the arguments
       argument = 'i' and a number, or 's', a length and bytes, or 'a', a count and numbers
       reply    = a length and bytes

   Numbers have 32 bits, with the lowest byte first. Requests wait in a buffer until one needs a
   reply, the buffer is full, or the background thread sends them. */

enum { LONGEST_ARGUMENT = 640 * 480, BUFFER_SIZE = 1 << 15 };

static unsigned char buffer[BUFFER_SIZE + LONGEST_ARGUMENT + 256];
static volatile size_t buffered;       /* This counts only whole requests. */
static volatile unsigned orders_given; /* How many requests have needed no reply. */
static volatile unsigned questions_asked;
static int is_connected, is_ending, is_flushing;

static void connect_to_host(void);

static void flush(void) {
    if (__atomic_exchange_n(&is_flushing, 1, __ATOMIC_ACQUIRE)) return;
    for (size_t sent = 0; sent < buffered;) {
        int count = write(requests, buffer + sent, buffered - sent);
        if (count < 0 && errno != EINTR) _exit(1);
        if (count > 0) sent += count;
    }
    buffered = 0;
    __atomic_store_n(&is_flushing, 0, __ATOMIC_RELEASE);
}

/* The thread that crashed may hold the lock, so this does not wait for it for long. */
static void flush_after_crash(void) {
    for (int tries = 0; tries < 100 && !try_lock(); tries++) nap(10);
    flush();
}

static void receive(void *bytes, size_t size) {
    for (size_t got = 0; got < size;) {
        int count = read(replies, (char *)bytes + got, size - got);
        if (count == 0 || (count < 0 && errno != EINTR)) _exit(1);
        if (count > 0) got += count;
    }
}

static unsigned char *append(unsigned char *end, const void *bytes, size_t size) {
    return (unsigned char *)memcpy(end, bytes, size) + size;
}

/* `types` has a letter for each argument. 'i' takes an int, 's' a pointer and a count of bytes,
   and 'a' a pointer and a count of ints. A request has at most one 's' or 'a'. */
static void add_request(int wants_reply, const char *name, const char *types, va_list arguments) {
    unsigned char *start = buffer + buffered, *end = start + 4;
    *end++ = wants_reply;
    *end++ = strlen(name);
    end = append(end, name, strlen(name));
    for (; *types; types++) {
        const void *items = *types == 'i' ? NULL : va_arg(arguments, const void *);
        int number = va_arg(arguments, int), size = *types == 'a' ? 4 : 1;
        if (*types != 'i') number = clamp(number, 0, LONGEST_ARGUMENT / size);
        *end++ = *types;
        end = append(end, &number, 4);
        if (*types != 'i' && number > 0) end = append(end, items, number * size);
    }
    int length = end - start - 4;
    memcpy(start, &length, 4);
    buffered = end - buffer;
}

static void order_with(const char *name, const char *types, va_list arguments) {
    connect_to_host();
    lock();
    add_request(0, name, types, arguments);
    orders_given++;
    if (buffered >= BUFFER_SIZE || is_ending) flush();
    unlock();
}

/* Sends a request that needs no reply. */
static void order(const char *name, const char *types, ...) {
    va_list arguments;
    va_start(arguments, types);
    order_with(name, types, arguments);
    va_end(arguments);
}

/* Sends a request, and waits for the reply. Gives how many bytes of it were put in `reply`. */
static int ask(void *reply, size_t room, const char *name, const char *types, ...) {
    va_list arguments;
    unsigned length;
    connect_to_host();
    lock();
    va_start(arguments, types);
    add_request(1, name, types, arguments);
    va_end(arguments);
    questions_asked++;
    flush();
    receive(&length, 4);
    size_t kept = length < room ? length : room;
    receive(reply, kept);
    for (char surplus; length > kept; length--) receive(&surplus, 1);
    unlock();
    return kept;
}

static int ask_number(const char *name) {
    int number = 0;
    ask(&number, sizeof number, name, "");
    return number;
}

/* Has the host tell the user that something cannot work. The text is a noun phrase. */
static void unsupported(const char *format, ...) {
    static char last[100];
    char thing[sizeof last];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(thing, sizeof thing, format, arguments);
    va_end(arguments);
    if (strcmp(thing, last) == 0) return;
    memcpy(last, thing, sizeof last);
    order("unsupported", "s", thing, clamp(length, 0, sizeof thing - 1));
}

/* What the host says at the start. */
static struct { int has_no_window, seed; } host;

static int has_window(void) {
    connect_to_host();
    return !host.has_no_window;
}

/* Moves the pipe off the standard streams, so that nothing else can write into it. The first
   request does this, since the constructors of a C++ program run before main. */
static void connect_to_host(void) {
    if (is_connected) return;
    is_connected = 1;
    replies = dup(0);
    requests = dup(1);
    int nothing = open(NULL_DEVICE, O_RDWR);
    dup2(nothing, 0);
    dup2(nothing, 1);
    prepare_platform();
    ask(&host, sizeof host, "start", "");
}
