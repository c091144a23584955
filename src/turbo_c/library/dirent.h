/* The names in a folder, one after the other. */
#ifndef __DIRENT_H
#define __DIRENT_H

#include <_size.h>

struct dirent { char d_name[13]; };

typedef struct {
    char __found[30]; /* With the next member, this is a struct ffblk. */
    struct dirent __entry;
    char __pattern[84];
    int __has_started;
} DIR;

void *__allocate(unsigned);
void __release(void *);
int __start_folder(char *, const char *);
int __find_first(const char *, void *, int);
int __find_next(void *);

DIR *opendir(const char *__name)
{
    DIR *__folder = (DIR *)__allocate(sizeof(DIR));
    if (__folder && __start_folder(__folder->__pattern, __name) == 0) {
        __folder->__has_started = 0;
        return __folder;
    }
    __release(__folder);
    return 0;
}

struct dirent *readdir(DIR *__folder)
{
    int __status = __folder->__has_started ? __find_next(__folder)
                                           : __find_first(__folder->__pattern, __folder, 0x10);
    __folder->__has_started = 1;
    return __status == 0 ? &__folder->__entry : (struct dirent *)0;
}

void rewinddir(DIR *__folder) { __folder->__has_started = 0; }

int closedir(DIR *__folder)
{
    __release(__folder);
    return 0;
}

#endif
