/* Streams: the keyboard, the screen and files. */
#ifndef __STDIO_H
#define __STDIO_H

#include <_size.h>

typedef long fpos_t;

/* Of these members, only flags and fd are kept up to date. */
typedef struct {
    int level;
    unsigned flags;
    char fd;
    unsigned char hold;
    int bsize;
    unsigned char *buffer, *curp;
    unsigned istemp;
    short token;
} FILE;

extern FILE _streams[20];
#define stdin (&_streams[0])
#define stdout (&_streams[1])
#define stderr (&_streams[2])
#define stdaux (&_streams[3])
#define stdprn (&_streams[4])

#define EOF (-1)
#define BUFSIZ 512
#define FILENAME_MAX 80
#define FOPEN_MAX 20
#define SYS_OPEN 20
#define L_tmpnam 13
#define TMP_MAX 0xFFFF
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
#define _F_READ 0x01
#define _F_WRIT 0x02
#define _F_RDWR 0x03
#define _F_ERR 0x10
#define _F_EOF 0x20
#define _F_BIN 0x40
#define _F_TERM 0x200

FILE *fopen(const char *, const char *);
FILE *_fsopen(const char *, const char *, int);
FILE *freopen(const char *, const char *, FILE *);
FILE *fdopen(int, const char *);
FILE *tmpfile(void);
int fclose(FILE *);
int fcloseall(void);
int fflush(FILE *);
int flushall(void);
void setbuf(FILE *, char *);
int setvbuf(FILE *, char *, int, size_t);
int fileno(FILE *);
int remove(const char *);
int unlink(const char *);
int rename(const char *, const char *);
int rmtmp(void);
char *tempnam(char *, char *);

int feof(FILE *);
int ferror(FILE *);
void clearerr(FILE *);
void perror(const char *);

int fseek(FILE *, long, int);
long ftell(FILE *);
void rewind(FILE *);
int fgetpos(FILE *, fpos_t *);
int fsetpos(FILE *, const fpos_t *);

int fgetc(FILE *);
int getc(FILE *);
int getchar(void);
int fgetchar(void);
int getw(FILE *);
int ungetc(int, FILE *);
char *fgets(char *, int, FILE *);
char *gets(char *);
size_t fread(void *, size_t, size_t, FILE *);

int fputc(int, FILE *);
int putc(int, FILE *);
int putchar(int);
int fputchar(int);
int putw(int, FILE *);
int fputs(const char *, FILE *);
int puts(const char *);
size_t fwrite(const void *, size_t, size_t, FILE *);

int printf(const char *, ...);
int fprintf(FILE *, const char *, ...);
int sprintf(char *, const char *, ...);
int vprintf(const char *, void *);
int vfprintf(FILE *, const char *, void *);
int vsprintf(char *, const char *, void *);

int scanf(const char *, ...);
int fscanf(FILE *, const char *, ...);
int sscanf(const char *, const char *, ...);
int vscanf(const char *, void *);
int vfscanf(FILE *, const char *, void *);
int vsscanf(const char *, const char *, void *);

char *__temporary_name(char *);
char *tmpnam(char *__name)
{
    static char __own[13];
    return __temporary_name(__name ? __name : __own);
}

#ifndef __STRERROR
#define __STRERROR
char *__error_text(char *, int);
char *strerror(int __number)
{
    static char __text[32];
    return __error_text(__text, __number);
}
#endif

#endif
