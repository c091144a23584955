/* What differs between Windows and Unix: threads, a lock, the time, and catching a crash. */

enum { PROGRAM_STACK = 256 << 20, SMALL_STACK = 8 << 20 };

static int requests, replies; /* The two ends of the pipe to the host. */
static void flush_after_crash(void);

#ifdef _WIN32

static CRITICAL_SECTION mutex;
static void lock(void) { EnterCriticalSection(&mutex); }
static int try_lock(void) { return TryEnterCriticalSection(&mutex); }
static void unlock(void) { LeaveCriticalSection(&mutex); }
static void nap(int milliseconds) { Sleep(milliseconds); }

static long long real_milliseconds(void) {
    LARGE_INTEGER count, frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return count.QuadPart * 1000 / frequency.QuadPart;
}

static DWORD WINAPI enter_thread(void *work) {
    ((void (*)(void))work)();
    return 0;
}

static int start_thread(void (*work)(void), size_t stack) {
    DWORD flags = STACK_SIZE_PARAM_IS_A_RESERVATION;
    return CreateThread(NULL, stack, enter_thread, (void *)work, flags, NULL) != NULL;
}

static int is_host_gone(void) {
    HANDLE end = (HANDLE)_get_osfhandle(replies);
    return !PeekNamedPipe(end, NULL, 0, NULL, NULL, NULL) && GetLastError() == ERROR_BROKEN_PIPE;
}

static LONG WINAPI on_crash(EXCEPTION_POINTERS *crash) {
    flush_after_crash();
    TerminateProcess(GetCurrentProcess(), crash->ExceptionRecord->ExceptionCode);
    return EXCEPTION_CONTINUE_SEARCH;
}

static void catch_crashes(void) { SetUnhandledExceptionFilter(on_crash); }

static void prepare_platform(void) {
    InitializeCriticalSection(&mutex);
    _setmode(requests, _O_BINARY);
    _setmode(replies, _O_BINARY);
}

#define NULL_DEVICE "NUL"
#define make_folder(path) mkdir(path)

#else

static pthread_mutex_t mutex;
static void lock(void) { pthread_mutex_lock(&mutex); }
static int try_lock(void) { return pthread_mutex_trylock(&mutex) == 0; }
static void unlock(void) { pthread_mutex_unlock(&mutex); }
static void nap(int milliseconds) { poll(NULL, 0, milliseconds); }

static long long real_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000LL + now.tv_nsec / 1000000;
}

static void *enter_thread(void *work) {
    ((void (*)(void))work)();
    return NULL;
}

static int start_thread(void (*work)(void), size_t stack) {
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack);
    return pthread_create(&thread, &attributes, enter_thread, (void *)work) == 0;
}

static int is_host_gone(void) {
    struct pollfd end = {replies, POLLIN, 0};
    return poll(&end, 1, 0) > 0 && end.revents & (POLLHUP | POLLERR);
}

static void unsupported(const char *format, ...);

/* Under DOS, a pointer such as 0xB8000000 leads to the video memory. Here the first use of one is
   reported, and plain memory is put there, so that the program can go on. */
static int stand_in_for_video_memory(void *address) {
    char *start = (char *)0xA0000000;
    size_t size = 0x20000000;
    if ((size_t)address - (size_t)start >= size) return 0;
    unsupported("video memory");
    return mmap(start, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0) == start;
}

static void on_crash(int number, siginfo_t *crash, void *context) {
    (void)context;
    if (number == SIGSEGV && stand_in_for_video_memory(crash->si_addr)) return;
    flush_after_crash();
    signal(number, SIG_DFL);
    raise(number);
}

/* The handler has a stack of its own, since the crash may be that the program's is full. */
static void catch_crashes(void) {
    static char spare[1 << 17];
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    stack_t stack = {.ss_sp = spare, .ss_size = sizeof spare};
    struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigaltstack(&stack, NULL);
    for (int i = 0; i < COUNT(crashes); i++) sigaction(crashes[i], &action, NULL);
}

/* The lock is recursive, as that of Windows is: the thread that holds it may take it again. */
static void prepare_platform(void) {
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&mutex, &attributes);
}

#define NULL_DEVICE "/dev/null"
#define make_folder(path) mkdir(path, 0777)

#endif
