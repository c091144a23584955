/* Strings. */
#ifndef TC_STRING_H
#define TC_STRING_H
TC_BEGIN

#include "mem.h"
size_t strlen(const char *text);
char *strcpy(char *to, const char *from);
char *strncpy(char *to, const char *from, size_t most);
char *strcat(char *to, const char *from);
char *strncat(char *to, const char *from, size_t most);
char *strdup(const char *text);
int strcmp(const char *a, const char *b);
int strncmp(const char *a, const char *b, size_t most);
int stricmp(const char *a, const char *b);
int strnicmp(const char *a, const char *b, size_t most);
char *strchr(const char *text, int character);
char *strrchr(const char *text, int character);
char *strstr(const char *text, const char *part);
char *strpbrk(const char *text, const char *characters);
size_t strspn(const char *text, const char *characters);
size_t strcspn(const char *text, const char *characters);
char *strtok(char *text, const char *separators);
char *strerror(int number);
char *strupr(char *text);
char *strlwr(char *text);
char *strrev(char *text);
char *strset(char *text, int character);
char *strnset(char *text, int character, size_t most);

TC_END
#endif
