/* Why a function has failed. */
#ifndef __ERRNO_H
#define __ERRNO_H

extern int errno, _doserrno;

#define EZERO 0
#define EINVFNC 1
#define ENOENT 2
#define ENOFILE 2
#define ENOPATH 3
#define EMFILE 4
#define EACCES 5
#define EBADF 6
#define ECONTR 7
#define ENOMEM 8
#define EINVMEM 9
#define EINVENV 10
#define EINVFMT 11
#define EINVACC 12
#define EINVDAT 13
#define EFAULT 14
#define ENODEV 15
#define EINVDRV 15
#define ECURDIR 16
#define ENOTSAM 17
#define ENMFILE 18
#define EINVAL 19
#define E2BIG 20
#define ENOEXEC 21
#define EXDEV 22
#define ENOSPC 28
#define EDOM 33
#define ERANGE 34
#define EEXIST 35
#define EPERM 37
#define EINTR 39
#define EIO 40
#define EAGAIN 42
#define ENOTDIR 45
#define EISDIR 46

#endif
