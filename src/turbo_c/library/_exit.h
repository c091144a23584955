/* The part that process.h and stdlib.h share. */
#ifndef __EXIT_H
#define __EXIT_H

void exit(int __status) { __finish(__status); }
void _exit(int);
void abort(void);
int system(const char *);

#endif
