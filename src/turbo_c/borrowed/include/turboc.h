/* This comes before every source file. It has what Turbo C's compiler knows without a header. */
#ifndef TC_TURBOC_H
#define TC_TURBOC_H

#ifdef __cplusplus
#define TC_BEGIN extern "C" {
#define TC_END }
#else
#define TC_BEGIN
#define TC_END
#endif

#define __TURBOC__ 0x0410
#define __MSDOS__ 1

/* The library's own main starts the program. */
#define main tc_main

/* All pointers and all calls are alike here. */
#define far
#define near
#define huge
#define interrupt
#define cdecl
#define pascal
#define _far
#define _near
#define _huge
#define _interrupt
#undef _cdecl
#define _cdecl
#define _pascal
#define _Cdecl
#define __far
#define __near
#define __huge
#define __interrupt

/* The registers, for geninterrupt. They are laid out as union REGS and struct SREGS are. */
TC_BEGIN
extern union tc_registers { unsigned short words[8]; unsigned char bytes[16]; } tc_registers;
extern struct tc_segments { unsigned short es, cs, ss, ds; } tc_segments;
TC_END
#define _AX tc_registers.words[0]
#define _BX tc_registers.words[1]
#define _CX tc_registers.words[2]
#define _DX tc_registers.words[3]
#define _SI tc_registers.words[4]
#define _DI tc_registers.words[5]
#define _FLAGS tc_registers.words[7]
#define _AL tc_registers.bytes[0]
#define _AH tc_registers.bytes[1]
#define _BL tc_registers.bytes[2]
#define _BH tc_registers.bytes[3]
#define _CL tc_registers.bytes[4]
#define _CH tc_registers.bytes[5]
#define _DL tc_registers.bytes[6]
#define _DH tc_registers.bytes[7]
#define _ES tc_segments.es
#define _CS tc_segments.cs
#define _SS tc_segments.ss
#define _DS tc_segments.ds

/* Second names. */
#define farmalloc malloc
#define farcalloc calloc
#define farrealloc realloc
#define farfree free
#define farcoreleft coreleft
#define strcmpi stricmp
#define strncmpi strnicmp
#define _exit tc_exit_at_once

/* These names are free in Turbo C, but the system's library or the compiler has taken them. */
#define bcopy tc_bcopy
#define bzero tc_bzero
#define dup tc_dup
#define dup2 tc_dup2
#define erf tc_erf
#define exp10 tc_exp10
#define exp2 tc_exp2
#define finite tc_finite
#define fmax tc_fmax
#define fmin tc_fmin
#define gamma tc_gamma
#define getline tc_getline
#define index tc_index
#define j0 tc_j0
#define j1 tc_j1
#define jn tc_jn
#define link tc_link
#define log2 tc_log2
#define nan tc_nan
#define pause tc_pause
#define poll tc_poll
#define raise tc_raise
#define remainder tc_remainder
#define rindex tc_rindex
#define rint tc_rint
#define round tc_round
#define select tc_select
#define signal tc_signal
#define trunc tc_trunc
#define y0 tc_y0
#define y1 tc_y1
#define yn tc_yn

/* The system's library has these functions too, but programs must get ours. */
#define access tc_access
#define chdir tc_chdir
#define clearerr tc_clearerr
#define clock tc_clock
#define close tc_close
#define creat tc_creat
#define ctime tc_ctime
#define difftime tc_difftime
#define eof tc_eof
#define fclose tc_fclose
#define fcloseall tc_fcloseall
#define feof tc_feof
#define ferror tc_ferror
#define fflush tc_fflush
#define fgetc tc_fgetc
#define fgets tc_fgets
#define filelength tc_filelength
#define fileno tc_fileno
#define fopen tc_fopen
#define fprintf tc_fprintf
#define fputc tc_fputc
#define fputs tc_fputs
#define fread tc_fread
#define freopen tc_freopen
#define fscanf tc_fscanf
#define fseek tc_fseek
#define ftell tc_ftell
#define fwrite tc_fwrite
#define getchar tc_getchar
#define getdate tc_getdate
#define getpass tc_getpass
#define gets tc_gets
#define gettext tc_gettext
#define getw tc_getw
#define gmtime tc_gmtime
#define itoa tc_itoa
#define localtime tc_localtime
#define lseek tc_lseek
#define ltoa tc_ltoa
#define mkdir tc_mkdir
#define mktime tc_mktime
#define open tc_open
#define perror tc_perror
#define pow10 tc_pow10
#define printf tc_printf
#define putchar tc_putchar
#define puts tc_puts
#define putw tc_putw
#define rand tc_rand
#define random tc_random
#define read tc_read
#define remove tc_remove
#define rename tc_rename
#define rewind tc_rewind
#define scanf tc_scanf
#define setbuf tc_setbuf
#define sleep tc_sleep
#define sprintf tc_sprintf
#define srand tc_srand
#define sscanf tc_sscanf
#define strftime tc_strftime
#define stricmp tc_stricmp
#define strlwr tc_strlwr
#define strnicmp tc_strnicmp
#define strnset tc_strnset
#define strrev tc_strrev
#define strset tc_strset
#define strupr tc_strupr
#define system tc_system
#define tell tc_tell
#define time tc_time
#define ultoa tc_ultoa
#define ungetc tc_ungetc
#define unlink tc_unlink
#define vfprintf tc_vfprintf
#define vprintf tc_vprintf
#define vsprintf tc_vsprintf
#define write tc_write

#endif
