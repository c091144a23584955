/* Files by their handles. */
#ifndef TC_IO_H
#define TC_IO_H
TC_BEGIN

int open(const char *path, int flags, ...);
int creat(const char *path, int permissions);
int close(int handle);
int read(int handle, void *bytes, unsigned count);
int write(int handle, const void *bytes, unsigned count);
long lseek(int handle, long offset, int origin);
long tell(int handle);
long filelength(int handle);
int eof(int handle);
int access(const char *path, int mode);
int unlink(const char *path);
#ifndef SEEK_SET
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#endif

TC_END
#endif
