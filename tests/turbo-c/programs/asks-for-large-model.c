/* A source that refuses the small model gets the large one. */
#include <stdio.h>
#ifndef __LARGE__
#error This needs the large model
#endif

int main(void) {
    printf("%d\n", (int)sizeof(char *));
    return 0;
}
