/* Keys: */
/* This program has no headers, and uses names from them for its own things. */
int y1 = 1, index = 2, time, bar = 4, write = 5;

void delay(int times) { printf("own delay %d\n", times); }
int round(float x) { return x + 10; }

main() {
    char *malloc(), *text = malloc(10);
    int driver = 0, mode;
    initgraph(&driver, &mode, "c:\\tc\\bgi");
    line(10.7, 20.2, 30.9, 20.2);
    delay(y1 + index + time + bar + write);
    printf("%s %g %d %d\n", itoa(12, text, 10), sqrt(16), round(1.5), getpixel(30, 20));
}
