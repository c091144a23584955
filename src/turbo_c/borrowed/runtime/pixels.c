/* Single pixels and images.

   A student's fill calls getpixel for every pixel, and a question to the host takes too long for
   that. So the screen is fetched in square tiles, which putpixel keeps up to date. Any other order
   may change the picture, and makes all the tiles stale. */

enum { TILE = 32 };

static struct tile {
    unsigned generation;
    unsigned char pixels[TILE][TILE];
} tiles[480 / TILE][640 / TILE];

/* It grows with every order but putpixel. A tile of an earlier generation is stale. */
static unsigned pixels_put;
static unsigned generation(void) { return orders_given - pixels_put; }

/* The tile of a point on the screen, or NULL if the point is off the screen or clipped. */
static struct tile *tile_at(int x, int y) {
    int is_on_screen = x >= 0 && x < 640 && y >= 0 && y < screen_rows;
    int is_in_viewport =
        x >= viewport.left && x <= viewport.right && y >= viewport.top && y <= viewport.bottom;
    return is_on_screen && (is_in_viewport || !viewport.clip) ? &tiles[y / TILE][x / TILE] : NULL;
}

LIBRARY void putpixel(int x, int y, int color) {
    if (!is_graphics_open()) return;
    lock();
    order("putpixel", "iii", x, y, color);
    pixels_put++;
    x += viewport.left, y += viewport.top;
    struct tile *tile = tile_at(x, y);
    if (tile) tile->pixels[y % TILE][x % TILE] = color & 15;
    unlock();
}

LIBRARY unsigned getpixel(int x, int y) {
    int column = x + viewport.left, row = y + viewport.top, color = 0;
    if (!is_graphics_open()) return 0;
    lock();
    struct tile *tile = tile_at(column, row);
    if (tile && tile->generation != generation()) {
        int left = x - column % TILE, top = y - row % TILE;
        ask(tile->pixels, TILE * TILE, "getimage", "iiii", left, top, left + TILE - 1,
            top + TILE - 1);
        tile->generation = generation();
    }
    if (tile) color = tile->pixels[row % TILE][column % TILE];
    else ask(&color, sizeof color, "getpixel", "ii", x, y);
    unlock();
    return color;
}

/* An image is laid out as Borland's is. It starts with its width and its height, each less one, in
   16 bits. Then each row comes four times, once for each bit of the colours, the highest first. */
enum { IMAGE_HEADER = 4, TOO_LARGE = 0xffff };

static unsigned char image_pixels[LONGEST_ARGUMENT];

static unsigned size_of_image(int width, int height) {
    long long size = 6 + 4LL * height * ((width + 7) / 8);
    return size < TOO_LARGE ? size : TOO_LARGE;
}

static int fits(int width, int height) {
    return width <= 640 && height <= 480 && size_of_image(width, height) != TOO_LARGE;
}

/* Where the byte with one bit of the colour of (x, y) is. */
static int place_in_image(int width, int x, int y, int bit) {
    return IMAGE_HEADER + (4 * y + 3 - bit) * ((width + 7) / 8) + x / 8;
}

LIBRARY unsigned imagesize(int left, int top, int right, int bottom) {
    return size_of_image(abs(right - left) + 1, abs(bottom - top) + 1);
}

LIBRARY void getimage(int left, int top, int right, int bottom, void *image) {
    int width = abs(right - left) + 1, height = abs(bottom - top) + 1;
    unsigned short header[2] = {width - 1, height - 1};
    unsigned char *bytes = image;
    if (!is_graphics_open()) return;
    memcpy(image, header, IMAGE_HEADER);
    if (!fits(width, height)) {
        unsupported("an image that is larger than 64 KB or than the screen");
        graphics_error = grError;
        return;
    }
    if (right < left) left = right;
    if (bottom < top) top = bottom;
    lock();
    ask(image_pixels, width * height, "getimage", "iiii", left, top, left + width - 1,
        top + height - 1);
    memset(bytes + IMAGE_HEADER, 0, size_of_image(width, height) - IMAGE_HEADER);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            for (int bit = 0; bit < 4; bit++)
                if (image_pixels[y * width + x] >> bit & 1)
                    bytes[place_in_image(width, x, y, bit)] |= 128 >> x % 8;
    unlock();
}

LIBRARY void putimage(int left, int top, const void *image, int op) {
    unsigned short header[2];
    const unsigned char *bytes = image;
    memcpy(header, image, IMAGE_HEADER);
    int width = header[0] + 1, height = header[1] + 1;
    if (!is_graphics_open() || !fits(width, height)) return;
    lock();
    memset(image_pixels, 0, width * height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            for (int bit = 0; bit < 4; bit++)
                if (bytes[place_in_image(width, x, y, bit)] & 128 >> x % 8)
                    image_pixels[y * width + x] |= 1 << bit;
    order("putimage", "iiiis", left, top, width, op, image_pixels, width * height);
    unlock();
}
