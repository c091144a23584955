/* string.h, mem.h and ctype.h, with the very values that Borland gives. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    char text[40], line[] = ",one,,two three", *word;
    char far *copy = _fstrdup("far away");

    printf("%d %d %d %d\n", strcmp("a", "d"), strcmp("ab", "a"), stricmp("_", "a"), strncmp("ab", "ac", 1));
    printf("%d %d\n", memcmp("a", "d", 1), memicmp("Ab", "aB", 2));
    strncat(strcat(strcpy(text, "Turbo"), " "), "Cat", 1);
    printf("%s %u\n", text, strlen(text));
    puts(strrev(strupr(text)));
    puts(strnset(strlwr(text), '*', 2));
    strncpy(text, "ab", 4);
    printf("%d %c\n", text[3], text[4]);
    printf("%s %s %s ", strchr("hello", 'l'), strrchr("hello", 'l'), strstr("hello", "el"));
    printf("%s %d %d\n", strpbrk("hello", "ol"), !strchr("a", 'b'), *strchr("a", 0));
    printf("%u %u\n", strspn("aabc", "ab"), strcspn("aabc", "c"));
    for (word = strtok(line, ", "); word; word = strtok(NULL, ", "))
        printf("[%s]", word);
    memmove(strcpy(text, "12345") + 1, text, 3);
    printf("\n%s %s\n", text, strdup("twin"));
    _fstrcpy(text, _fstrchr(copy, 'w'));
    printf("%s %u\n", text, _fstrlen(copy));

    printf("%d %d %d %d ", isalpha('a'), isalpha('A'), isalnum('1'), isspace('\n'));
    printf("%d %d %d %d\n", isxdigit('a'), ispunct('!'), isprint(' '), isdigit(EOF));
    printf("%c %c %d\n", toupper('a'), tolower('1'), toupper(EOF));
    return 0;
}
