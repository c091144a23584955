#include <stdio.h>
#include <io.h>
#include <fcntl.h>

int main(void) {
    char text[20];
    int number, handle;
    FILE *file = fopen("scores.txt", "wb");
    fprintf(file, "Ann\r\n%d\r\n\032after the end", 42);
    fclose(file);

    file = fopen("SCORES.TXT", "rt");
    printf("%s", fgets(text, sizeof text, file));
    fscanf(file, "%d\n", &number);
    printf("%d %d ", number, fgetc(file));
    printf("%d\n", feof(file) != 0);
    fclose(file);

    handle = open("scores.txt", O_RDONLY | O_BINARY);
    lseek(handle, 3L, SEEK_SET);
    read(handle, text, 1);
    printf("%d %ld\n", text[0], filelength(handle));
    close(handle);
    file = fopen("missing", "r");
    printf("%d\n", file == NULL);
    return 0;
}
