/* The real main. It runs the program's, which turboc.h has renamed, on a thread of its own. */

int tc_main(int count, char **words);

static int argument_count;
static char **argument_words;

/* A student's fill may recurse once for every pixel, so this thread has a very large stack. */
static void run_program(void) {
    catch_crashes();
    exit(tc_main(argument_count, argument_words));
}

/* Whatever is drawn after this, by the destructors of a C++ program, is sent at once. */
static void finish(void) {
    lock();
    is_ending = 1;
    flush();
    unlock();
}

LIBRARY void tc_exit_at_once(int status) {
    finish();
    _exit(status);
}

int main(int count, char **words) {
    argument_count = count, argument_words = words;
    connect_to_host();
    if (has_window()) elapsed(); /* This starts the clock. */
    atexit(finish);
    if (!start_thread(run_program, PROGRAM_STACK) && !start_thread(run_program, SMALL_STACK))
        return 1;

    /* From here on this is the background thread. It shows the picture while the program computes,
       and ends the program, even in an endless loop, when the host is gone. */
    while (!is_host_gone()) {
        nap(10);
        if (!is_ending) tick_in_background();
        if (try_lock()) flush(), unlock();
    }
    _exit(1);
}
