/* Folders, and the parts of a path. */
#ifndef __DIR_H
#define __DIR_H

#ifndef __FFBLK
#define __FFBLK
struct ffblk {
    char ff_reserved[21], ff_attrib;
    unsigned ff_ftime, ff_fdate;
    long ff_fsize;
    char ff_name[13];
};
#endif

#define WILDCARDS 0x01
#define EXTENSION 0x02
#define FILENAME 0x04
#define DIRECTORY 0x08
#define DRIVE 0x10
#define MAXPATH 80
#define MAXDRIVE 3
#define MAXDIR 66
#define MAXFILE 9
#define MAXEXT 5

int mkdir(const char *);
int rmdir(const char *);
int chdir(const char *);
int getcurdir(int, char *);
int getdisk(void);
int setdisk(int);
int findfirst(const char *, struct ffblk *, int);
int findnext(struct ffblk *);
int fnsplit(const char *, char *, char *, char *, char *);
void fnmerge(char *, const char *, const char *, const char *, const char *);
char *mktemp(char *);
char *searchpath(const char *);

void *__allocate(unsigned);
int __current_folder(char *, int);
char *getcwd(char *__to, int __size)
{
    if (!__to)
        __to = (char *)__allocate(__size);
    return __to && __current_folder(__to, __size) ? __to : (char *)0;
}

#endif
