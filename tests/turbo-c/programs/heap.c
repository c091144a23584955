/* The near heap and the far heap: layout, reuse, growth and exhaustion. */
#include <alloc.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    char *a = malloc(1), *b = malloc(5), *c = malloc(10), *blocks[100];
    char huge *big;
    unsigned before;
    int count, *zeros;

    printf("apart %d %d, nothing %d\n", (int)(b - a), (int)(c - b), malloc(0) == NULL);
    free(b);
    printf("reused %d\n", malloc(5) == b);

    strcpy(b, "kept");
    b = realloc(b, 20000);
    b = realloc(b, 40000U);
    printf("%s, too large %d\n", b, realloc(b, 65000U) == NULL);
    free(b);

    before = coreleft();
    for (count = 0; (blocks[count] = malloc(10000)) != NULL; count++)
        memset(blocks[count], 1, 10000);
    printf("full %d\n", count >= 5 && count <= 6);
    while (count > 0)
        free(blocks[--count]);
    printf("all back %d\n", coreleft() == before);

    zeros = calloc(500, sizeof *zeros);
    printf("zeros %d %d, overflow %d\n", zeros[0], zeros[499], calloc(300, 300) == NULL);

    big = farcalloc(200000L, 1);
    big[199999L] = 7;
    printf("far %d %d, offset %u\n", big[100000L], big[199999L], (unsigned)(long)big);
    farfree(big);
    printf("too large %d, left %d\n", farmalloc(700000L) == NULL, farcoreleft() > 400000L);
    return 0;
}
