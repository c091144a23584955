/* Classes of characters. */
#ifndef __CTYPE_H
#define __CTYPE_H

int isalnum(int);
int isalpha(int);
int isascii(int);
int iscntrl(int);
int isdigit(int);
int isgraph(int);
int islower(int);
int isprint(int);
int ispunct(int);
int isspace(int);
int isupper(int);
int isxdigit(int);
int tolower(int);
int toupper(int);

#define toascii(__c) ((__c) & 0x7f)
#define _tolower(__c) ((__c) + 32)
#define _toupper(__c) ((__c) - 32)

#endif
