/* The flags of open. */
#ifndef TC_FCNTL_H
#define TC_FCNTL_H
#define O_RDONLY 1
#define O_WRONLY 2
#define O_RDWR 4
#define O_CREAT 0x100
#define O_TRUNC 0x200
#define O_EXCL 0x400
#define O_APPEND 0x800
#define O_TEXT 0x4000
#define O_BINARY 0x8000
#define S_IREAD 0x100
#define S_IWRITE 0x80
#endif
