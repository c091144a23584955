/* The part that search.h and stdlib.h share. */
#ifndef __SEARCH_H
#define __SEARCH_H

#include <_size.h>

void __swap(void *, void *, size_t);
void *__copy(void *, const void *, size_t);

/* Shell's sort, which needs no room on the stack. */
void qsort(void *__items, size_t __count, size_t __size,
           int (*__compare)(const void *, const void *))
{
    size_t __gap = 1, __next, __at;
    char *__high, *__low;
    while (__gap < __count / 3)
        __gap = 3 * __gap + 1;
    for (; __gap > 0; __gap /= 3)
        for (__next = __gap; __next < __count; __next++)
            for (__at = __next; __at >= __gap; __at -= __gap) {
                __high = (char *)__items + __at * __size;
                __low = (char *)__items + (__at - __gap) * __size;
                if (__compare(__low, __high) <= 0)
                    break;
                __swap(__low, __high, __size);
            }
}

void *bsearch(const void *__key, const void *__items, size_t __count, size_t __size,
              int (*__compare)(const void *, const void *))
{
    size_t __first = 0, __middle;
    int __order;
    while (__first < __count) {
        __middle = __first + (__count - __first) / 2;
        __order = __compare(__key, (char *)__items + __middle * __size);
        if (__order == 0)
            return (char *)__items + __middle * __size;
        if (__order > 0)
            __first = __middle + 1;
        else
            __count = __middle;
    }
    return 0;
}

void *lfind(const void *__key, const void *__items, size_t *__count, size_t __size,
            int (*__compare)(const void *, const void *))
{
    size_t __at;
    for (__at = 0; __at < *__count; __at++)
        if (__compare(__key, (char *)__items + __at * __size) == 0)
            return (char *)__items + __at * __size;
    return 0;
}

void *lsearch(const void *__key, void *__items, size_t *__count, size_t __size,
              int (*__compare)(const void *, const void *))
{
    void *__found = lfind(__key, __items, __count, __size, __compare);
    return __found ? __found : __copy((char *)__items + (*__count)++ * __size, __key, __size);
}

#endif
