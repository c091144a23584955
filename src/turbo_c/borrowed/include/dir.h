/* Folders. Searching in them is not supported, and is reported. */
#ifndef TC_DIR_H
#define TC_DIR_H
TC_BEGIN

#define MAXPATH 80
#define MAXDRIVE 3
#define MAXDIR 66
#define MAXFILE 9
#define MAXEXT 5
struct ffblk { char ff_attrib; unsigned ff_ftime, ff_fdate; long ff_fsize; char ff_name[13]; };

int findfirst(const char *pattern, struct ffblk *found, int attributes);
int findnext(struct ffblk *found);
int mkdir(const char *path);
int chdir(const char *path);

TC_END
#endif
