/* Files through io.h, and folders through dir.h. */
#include <dir.h>
#include <dirent.h>
#include <dos.h>
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <sys\stat.h>

void list(char *pattern, int attributes)
{
    struct ffblk found;
    int is_done;
    printf("%s:", pattern);
    for (is_done = findfirst(pattern, &found, attributes); !is_done; is_done = findnext(&found))
        printf(" %s %ld", found.ff_name, found.ff_attrib & FA_DIREC ? -1L : found.ff_fsize);
    printf("\n");
}

int main(void)
{
    char text[MAXPATH], drive[MAXDRIVE], folder[MAXDIR], stem[MAXFILE], extension[MAXEXT];
    struct stat facts;
    struct dirent *entry;
    DIR *names;
    int handle, copy, count;

    printf("%d ", mkdir("work"));
    printf("%d ", mkdir("WORK"));
    printf("%d ", chdir("nowhere"));
    printf("%d\n", chdir("work"));

    handle = open("a.txt", O_CREAT | O_RDWR | O_TEXT, S_IREAD | S_IWRITE);
    count = write(handle, "one\ntwo\n", 8);
    printf("%d %d %ld %d\n", handle, count, filelength(handle), eof(handle));
    copy = dup(handle);
    lseek(copy, 5L, SEEK_SET);
    count = read(handle, text, 20);
    printf("%d %.3s %ld\n", count, text, tell(copy));
    close(copy);
    setmode(handle, O_BINARY);
    lseek(handle, 0L, SEEK_SET);
    printf("%d\n", read(handle, text, 20));
    chsize(handle, 3L);
    printf("%d ", close(handle));
    printf("%d ", close(handle));
    printf("%d\n", open("a.txt", O_CREAT | O_EXCL | O_WRONLY, S_IWRITE));
    stat("A.TXT", &facts);
    printf("%ld %d %d %d\n", facts.st_size, (facts.st_mode & S_IFMT) == S_IFREG, access("a.txt", 0),
           access("b.txt", 0));

    close(creat("highscores.data", S_IWRITE));
    printf("%d\n", access("HIGHSCOR.DAT", 0));
    list("*.*", FA_DIREC);
    list("*.txt", 0);
    list("h?gh*.d*", 0);
    list("*", 0);

    chdir("..");
    names = opendir("work");
    while ((entry = readdir(names)) != NULL)
        printf("%s ", entry->d_name);
    closedir(names);
    printf("%d\n", opendir("nowhere") == NULL);
    printf("%d ", rmdir("work"));
    unlink("work\\a.txt");
    unlink("work/highscores.data");
    printf("%d\n", rmdir("work"));

    count = fnsplit("c:\\tc\\bgi\\egavga.bgi", drive, folder, stem, extension);
    printf("%d %s %s %s %s\n", count, drive, folder, stem, extension);
    fnmerge(text, "A", "games", stem, "exe");
    puts(text);
    return 0;
}
