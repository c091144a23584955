/* Files through stdio.h, in text mode and in binary mode. */
#include <errno.h>
#include <stdio.h>

struct record { char name[6]; int score; };

void dump(char *name)
{
    FILE *file = fopen(name, "rb");
    int byte;
    while ((byte = getc(file)) != EOF)
        printf("%d ", byte);
    printf("| %d\n", feof(file));
    fclose(file);
}

int main(void)
{
    static struct record records[2] = {{"Ann", 10}, {"Bob", 26}};
    struct record one;
    char line[20];
    int byte;
    FILE *file = fopen("text.tmp", "w");

    printf("%d %d\n", fileno(file), sizeof(FILE));
    fputs("a\nb\rc\032d", file);
    printf("%ld\n", ftell(file));
    fclose(file);
    dump("TEXT.TMP");
    file = fopen("text.tmp", "r");
    while ((byte = fgetc(file)) != EOF)
        printf("%d ", byte);
    printf("| %d\n", file->flags & _F_EOF);

    freopen("text.tmp", "w", file);
    fprintf(file, "%d first line\n", 12);
    fclose(file);
    file = fopen("text.tmp", "a+");
    fputs("last", file);
    rewind(file);
    fscanf(file, "%d", &byte);
    printf("%d at %ld\n", byte, ftell(file));
    ungetc('!', file);
    while (fgets(line, 8, file))
        printf("[%s]", line);
    printf(" %d\n", feof(file));
    fclose(file);

    file = fopen("records.tmp", "wb+");
    printf("%d ", fwrite(records, sizeof one, 2, file));
    fseek(file, -(long)sizeof one, SEEK_END);
    printf("%d ", fread(&one, sizeof one, 1, file));
    printf("%s %d %d ", one.name, one.score, feof(file));
    printf("%d ", fread(&one, sizeof one, 1, file));
    printf("%d\n", feof(file));
    putw(258, file);
    fclose(file);
    dump("records.tmp");

    printf("%d ", rename("records.tmp", "text.tmp"));
    printf("%d ", remove("text.tmp"));
    printf("%d ", rename("records.tmp", "text.tmp"));
    printf("%d ", fopen("records.tmp", "r") == NULL);
    printf("%d %s", errno == ENOENT, strerror(errno));
    remove("text.tmp");

    file = tmpfile();
    fputs("kept for now", file);
    rewind(file);
    puts(fgets(line, sizeof line, file));
    return fclose(file);
}
