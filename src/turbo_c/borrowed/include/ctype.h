/* Kinds of characters. */
#ifndef TC_CTYPE_H
#define TC_CTYPE_H
TC_BEGIN

int isalnum(int character);
int isalpha(int character);
int iscntrl(int character);
int isdigit(int character);
int isgraph(int character);
int islower(int character);
int isprint(int character);
int ispunct(int character);
int isspace(int character);
int isupper(int character);
int isxdigit(int character);
int tolower(int character);
int toupper(int character);
#define isascii(character) ((unsigned)(character) < 128)
#define toascii(character) ((character) & 127)
#define _tolower(character) ((character) - 'A' + 'a')
#define _toupper(character) ((character) - 'a' + 'A')

TC_END
#endif
