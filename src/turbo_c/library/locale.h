/* Locales, of which there is only "C". */
#ifndef __LOCALE_H
#define __LOCALE_H

#include <_size.h>

#define LC_ALL 0
#define LC_COLLATE 1
#define LC_CTYPE 2
#define LC_MONETARY 3
#define LC_NUMERIC 4
#define LC_TIME 5

char *setlocale(int __category, const char *__name)
{
    return !__name || !__name[0] || __name[0] == 'C' && !__name[1] ? "C" : (char *)0;
}

#endif
