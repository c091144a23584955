/* Ending the program. */
#ifndef TC_PROCESS_H
#define TC_PROCESS_H
TC_BEGIN

void exit(int status);
void _exit(int status);
void abort(void);
int system(const char *command);

TC_END
#endif
