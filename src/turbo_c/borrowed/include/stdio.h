/* Standard input and output, on the window's console and on files. */
#ifndef TC_STDIO_H
#define TC_STDIO_H
TC_BEGIN

#include "stddef.h"
typedef struct tc_file FILE;
typedef long fpos_t;
extern FILE tc_stdin, tc_stdout, tc_stdprn;
#define stdin (&tc_stdin)
#define stdout (&tc_stdout)
#define stderr (&tc_stdout)
#define stdprn (&tc_stdprn)
#define EOF (-1)
#define BUFSIZ 512
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

int printf(const char *format, ...);
int fprintf(FILE *file, const char *format, ...);
int sprintf(char *text, const char *format, ...);
int vprintf(const char *format, __builtin_va_list arguments);
int vfprintf(FILE *file, const char *format, __builtin_va_list arguments);
int vsprintf(char *text, const char *format, __builtin_va_list arguments);
int scanf(const char *format, ...);
int fscanf(FILE *file, const char *format, ...);
int sscanf(const char *text, const char *format, ...);
int getchar(void);
int putchar(int character);
char *gets(char *text);
int puts(const char *text);
void perror(const char *text);

FILE *fopen(const char *path, const char *mode);
FILE *freopen(const char *path, const char *mode, FILE *file);
int fclose(FILE *file);
int fcloseall(void);
int fflush(FILE *file);
int flushall(void);
void setbuf(FILE *file, char *buffer);
int fgetc(FILE *file);
int fputc(int character, FILE *file);
int ungetc(int character, FILE *file);
#define getc(file) fgetc(file)
#define putc(character, file) fputc(character, file)
int getw(FILE *file);
int putw(int word, FILE *file);
char *fgets(char *text, int size, FILE *file);
int fputs(const char *text, FILE *file);
size_t fread(void *items, size_t size, size_t count, FILE *file);
size_t fwrite(const void *items, size_t size, size_t count, FILE *file);
int fseek(FILE *file, long offset, int origin);
long ftell(FILE *file);
#define fgetpos(file, position) ((*(position) = ftell(file)) < 0)
#define fsetpos(file, position) fseek(file, *(position), SEEK_SET)
void rewind(FILE *file);
int feof(FILE *file);
int ferror(FILE *file);
void clearerr(FILE *file);
int fileno(FILE *file);
int remove(const char *path);
int unlink(const char *path);
int rename(const char *old_path, const char *new_path);

TC_END
#endif
