/* This program has no headers, and uses names from them for its own things. */
int y1 = 1, index = 2, time, bar = 4, write = 5;

void delay(int times) { printf("own delay %d\n", times); }
int round(float x) { return x + 10; }

main() {
    char *malloc(), *text = malloc(10);
    double sqrt();
    delay(y1 + index + time + bar + write);
    printf("%s %g %d\n", itoa(12, text, 10), sqrt(16.0), round(1.5));
}
