/* Jumps out of functions. */
#ifndef __SETJMP_H
#define __SETJMP_H

typedef struct { unsigned __words[10]; } jmp_buf[1];

int setjmp(jmp_buf);
void longjmp(jmp_buf, int);

#endif
