/* Strings. */
#ifndef __STRING_H
#define __STRING_H

#include <mem.h>

char *stpcpy(char *, const char *);
char *strcat(char *, const char *);
char *strchr(const char *, int);
int strcmp(const char *, const char *);
int strcmpi(const char *, const char *);
int strcoll(const char *, const char *);
char *strcpy(char *, const char *);
size_t strcspn(const char *, const char *);
char *strdup(const char *);
char *strerror(int);
int stricmp(const char *, const char *);
size_t strlen(const char *);
char *strlwr(char *);
char *strncat(char *, const char *, size_t);
int strncmp(const char *, const char *, size_t);
int strncmpi(const char *, const char *, size_t);
char *strncpy(char *, const char *, size_t);
int strnicmp(const char *, const char *, size_t);
char *strnset(char *, int, size_t);
char *strpbrk(const char *, const char *);
char *strrchr(const char *, int);
char *strrev(char *);
char *strset(char *, int);
size_t strspn(const char *, const char *);
char *strstr(const char *, const char *);
char *strtok(char *, const char *);
char *strupr(char *);
size_t strxfrm(char *, const char *, size_t);

char far *_fstrcat(char far *, const char far *);
char far *_fstrchr(const char far *, int);
int _fstrcmp(const char far *, const char far *);
char far *_fstrcpy(char far *, const char far *);
size_t _fstrcspn(const char far *, const char far *);
char far *_fstrdup(const char far *);
int _fstricmp(const char far *, const char far *);
size_t _fstrlen(const char far *);
char far *_fstrlwr(char far *);
char far *_fstrncat(char far *, const char far *, size_t);
int _fstrncmp(const char far *, const char far *, size_t);
char far *_fstrncpy(char far *, const char far *, size_t);
int _fstrnicmp(const char far *, const char far *, size_t);
char far *_fstrnset(char far *, int, size_t);
char far *_fstrpbrk(const char far *, const char far *);
char far *_fstrrchr(const char far *, int);
char far *_fstrrev(char far *);
char far *_fstrset(char far *, int);
size_t _fstrspn(const char far *, const char far *);
char far *_fstrstr(const char far *, const char far *);
char far *_fstrtok(char far *, const char far *);
char far *_fstrupr(char far *);

#endif
