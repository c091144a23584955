/* The part of dos.h that is about files and disks. */
#ifndef __DOSFILES_H
#define __DOSFILES_H

#ifndef __FFBLK
#define __FFBLK
struct ffblk {
    char ff_reserved[21], ff_attrib;
    unsigned ff_ftime, ff_fdate;
    long ff_fsize;
    char ff_name[13];
};
#endif

#define FA_NORMAL 0
#define FA_RDONLY 0x01
#define FA_HIDDEN 0x02
#define FA_SYSTEM 0x04
#define FA_LABEL 0x08
#define FA_DIREC 0x10
#define FA_ARCH 0x20
#define _A_NORMAL 0
#define _A_RDONLY 0x01
#define _A_HIDDEN 0x02
#define _A_SYSTEM 0x04
#define _A_VOLID 0x08
#define _A_SUBDIR 0x10
#define _A_ARCH 0x20

struct find_t {
    char reserved[21], attrib;
    unsigned wr_time, wr_date;
    long size;
    char name[13];
};
struct dfree { unsigned df_avail, df_total, df_bsec, df_sclus; };
struct diskfree_t { unsigned total_clusters, avail_clusters, sectors_per_cluster, bytes_per_sector; };

extern int _doserrno;

int unlink(const char *);
void getdfree(unsigned char, struct dfree *);
unsigned _dos_getdiskfree(unsigned, struct diskfree_t *);
void _dos_getdrive(unsigned *);
void _dos_setdrive(unsigned, unsigned *);
unsigned _dos_findfirst(const char *, unsigned, struct find_t *);
unsigned _dos_findnext(struct find_t *);
unsigned _dos_getfileattr(const char *, unsigned *);
unsigned _dos_open(const char *, unsigned, int *);
unsigned _dos_creat(const char *, unsigned, int *);
unsigned _dos_creatnew(const char *, unsigned, int *);
unsigned _dos_close(int);
unsigned _dos_read(int, void far *, unsigned, unsigned *);
unsigned _dos_write(int, const void far *, unsigned, unsigned *);

#endif
