/* Only the default font has shapes for the control characters. */
#include <graphics.h>
#include <stdio.h>

int main(void) {
    int driver = DETECT, mode, bitmap, stroked;
    initgraph(&driver, &mode, "");
    bitmap = textwidth("A\n") - textwidth("A");
    settextstyle(TRIPLEX_FONT, HORIZ_DIR, 4);
    stroked = textwidth("A\n") - textwidth("A");
    closegraph();
    printf("%d %d\n", bitmap, stroked);
    return 0;
}
