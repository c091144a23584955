/* Signals. Only raise sends one. */
#ifndef __SIGNAL_H
#define __SIGNAL_H

#define SIGINT 2
#define SIGILL 4
#define SIGFPE 8
#define SIGSEGV 11
#define SIGTERM 15
#define SIGABRT 22

typedef int sig_atomic_t;
#ifdef __cplusplus
typedef void (*__Handler)(int);
#else
typedef void (*__Handler)();
#endif
#define SIG_DFL ((__Handler)0)
#define SIG_IGN ((__Handler)1)
#define SIG_ERR ((__Handler)-1)

void __abort(void);

__Handler signal(int __number, __Handler __handler)
{
    static __Handler __handlers[SIGABRT + 1];
    __Handler __old;
    if (__number < 1 || __number > SIGABRT)
        return SIG_ERR;
    __old = __handlers[__number];
    __handlers[__number] = __handler;
    return __old;
}

int raise(int __number)
{
    __Handler __handler = signal(__number, SIG_DFL);
    if (__handler == SIG_ERR)
        return 1;
    if (__handler == SIG_IGN)
        signal(__number, SIG_IGN);
    else if (__handler != SIG_DFL)
        __handler(__number);
    else if (__number == SIGABRT)
        __abort();
    else
        __end(1);
    return 0;
}

#endif
