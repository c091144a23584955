#include <graphics.h>
#include <stdio.h>
#include <string.h>

long filled;

void fill(int x, int y) {
    if (getpixel(x, y) != BLACK) return;
    putpixel(x, y, RED);
    filled++;
    fill(x + 1, y), fill(x - 1, y), fill(x, y + 1), fill(x, y - 1);
}

int main(void) {
    int driver = DETECT, mode, size;
    char image[100];
    initgraph(&driver, &mode, "");
    printf("%d %d %d %d\n", driver, mode, getmaxx(), getmaxy());
    cleardevice();
    rectangle(280, 180, 320, 220);
    fill(300, 200);
    printf("%ld\n", filled);

    /* What getpixel has seen must follow a line, and must not follow a pixel that is clipped. */
    setcolor(16 + GREEN);
    line(100, 300, 108, 300);
    printf("%d %d ", getcolor(), getpixel(108, 300));
    setviewport(100, 300, 110, 310, 1);
    getpixel(10, 1);
    putpixel(10, 1, BLUE);
    putpixel(11, 1, BLUE);
    printf("%d %d\n", getpixel(10, 1), getpixel(11, 1));
    setviewport(0, 0, 639, 479, 1);

    size = imagesize(100, 300, 110, 301);
    memset(image, 'x', sizeof image);
    getimage(100, 300, 110, 301, image);
    putimage(200, 400, image, COPY_PUT);
    printf("%d %c %d %d ", size, image[size], getpixel(208, 400), getpixel(210, 401));
    putimage(200, 400, image, XOR_PUT);
    printf("%d %u\n", getpixel(208, 400), imagesize(0, 0, 639, 479));
    return 0;
}
