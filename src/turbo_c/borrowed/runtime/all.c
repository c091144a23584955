/* Turbo C's library, for the programs that `turbo-othello run` builds. This is the one file that
   is compiled. Each of the parts below uses only those before it. */

#define _DEFAULT_SOURCE
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define NOUSER
#include <windows.h>
#else
#include <dirent.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <strings.h>
#include <sys/mman.h>
#endif

/* Where the system's library has taken a name of Turbo C's, ours starts with tc_. In a program,
   turboc.h does that renaming. */
#define TC_BEGIN
#define TC_END
#define getdate tc_getdate
#define getpass tc_getpass
#define gettext tc_gettext
#define sleep tc_sleep
#include "../include/bios.h"
#include "../include/conio.h"
#include "../include/dos.h"
#include "../include/graphics.h"

/* A function of the library is weak: a program may have its own function or variable of the same
   name. For that reason the parts never call these functions, but only static ones. MinGW's linker
   cannot find a weak function, so there it is told to keep the first of two definitions. */
#ifdef _WIN32
#define LIBRARY
#else
#define LIBRARY __attribute__((weak))
#endif

#define COUNT(array) ((int)(sizeof(array) / sizeof(array)[0]))

static int clamp(int number, int low, int high) {
    return number < low ? low : number > high ? high : number;
}

/* Under DOS a null pointer can be read, and programs pass one for "no text". */
static int length_of(const char *text) { return text ? strlen(text) : 0; }

#include "platform.c"
#include "pipe.c"
#include "timer.c"
#include "calendar.c"
#include "graphics.c"
#include "pixels.c"
#include "input.c"
#include "streams.c"
#include "handles.c"
#include "format.c"
#include "conio.c"
#include "machine.c"
#include "utilities.c"
#include "main.c"
