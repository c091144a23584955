/* Files by their handles. The flags for open are in fcntl.h. */
#ifndef __IO_H
#define __IO_H

#define HANDLE_MAX 20
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

struct ftime {
    unsigned ft_tsec : 5, ft_min : 6, ft_hour : 5;
    unsigned ft_day : 5, ft_month : 4, ft_year : 7;
};

int open(const char *, int, ...);
int sopen(const char *, int, int, ...);
int creat(const char *, int);
int creatnew(const char *, int);
int close(int);
int dup(int);
int dup2(int, int);
int read(int, void *, unsigned);
int write(int, const void *, unsigned);
long lseek(int, long, int);
long tell(int);
long filelength(int);
int eof(int);
int chsize(int, long);
int setmode(int, int);
int isatty(int);
int getftime(int, struct ftime *);

/* These know no text mode. */
int _open(const char *, int);
int _creat(const char *, int);
int _close(int);
int _read(int, void *, unsigned);
int _write(int, const void *, unsigned);

int access(const char *, int);
int remove(const char *);
int unlink(const char *);
int rename(const char *, const char *);

int chmod(const char *, int);
int _chmod(const char *, int, ...);
int creattemp(char *, int);
int ioctl(int, int, ...);
int lock(int, long, long);
int unlock(int, long, long);
char *mktemp(char *);
int setftime(int, struct ftime *);
unsigned umask(unsigned);

#endif
