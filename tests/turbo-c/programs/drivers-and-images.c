/* Each driver names itself and its modes, and lays an image out in its own way. */
#include <graphics.h>
#include <stdio.h>
#include <string.h>

char lines[6][99];

int main(void)
{
    static int tried[][2] = {{CGA, 1}, {CGA, 4}, {MCGA, 5}, {EGA, 1}, {VGA, 0}, {VGA, 2}};
    unsigned char image[40];
    int i, at;
    for (i = 0; i < 6; i++) {
        char *line = lines[i];
        initgraph(&tried[i][0], &tried[i][1], "");
        putpixel(0, 0, 1);
        putpixel(1, 0, 2);
        putpixel(2, 0, 3);
        putpixel(8, 1, 3);
        memset(image, 0xee, sizeof image);
        getimage(0, 0, 8, 1, image);
        putimage(21, 20, image, COPY_PUT);
        line += sprintf(line, "%s|%s|%u %d%d ", getdrivername(), getmodename(getgraphmode()),
                        imagesize(0, 0, 8, 1), getpixel(22, 20), getpixel(29, 21));
        for (at = 4; at < 12; at++)
            line += sprintf(line, "%02x", image[at]);
        closegraph();
    }
    for (i = 0; i < 6; i++)
        puts(lines[i]);
    return 0;
}
