/* The FILE of stdio.h. It is the window's console, or a real file. */

typedef struct tc_file {
    enum { NOTHING, CONSOLE, PRINTER, DISK } kind;
    FILE *real;
    int is_text;    /* Then a carriage return is skipped, and Ctrl+Z is the end, as under DOS. */
    int is_at_end;
    int is_writing; /* The system's library needs a seek between reading and writing. */
} Stream;

Stream tc_stdin = {CONSOLE}, tc_stdout = {CONSOLE}, tc_stdprn = {PRINTER};
static Stream streams[64];

/* The line that the user has typed, and how much of it has been read. */
static struct { char text[512]; int length, taken; } typed;

static void print(const char *request, const char *text, size_t length) {
    for (size_t piece; length > 0; text += piece, length -= piece) {
        piece = length < BUFFER_SIZE ? length : BUFFER_SIZE;
        order(request, "s", text, (int)piece);
    }
}

static void read_line(void) {
    orders_given++; /* The echo changes the picture. */
    forget_key();
    typed.length = ask(typed.text, sizeof typed.text - 1, "readline", "");
    typed.text[typed.length++] = '\n';
    typed.taken = 0;
}

/* A program often goes on after fopen has failed, so every function here accepts NULL. */
static FILE *real_file(Stream *stream) { return stream ? stream->real : NULL; }

static FILE *turn(Stream *stream, int is_writing) {
    if (!real_file(stream)) return NULL;
    if (stream->is_writing != is_writing) fseek(stream->real, 0, SEEK_CUR);
    stream->is_writing = is_writing;
    return stream->real;
}

static int read_byte(Stream *stream) {
    if (stream && stream->kind == CONSOLE) {
        if (typed.taken == typed.length) read_line();
        return typed.text[typed.taken++] & 255;
    }
    if (!turn(stream, 0)) return EOF;
    int byte;
    do byte = getc(stream->real);
    while (stream->is_text && byte == '\r');
    if (stream->is_text && byte == 0x1a) ungetc(byte, stream->real), byte = EOF;
    stream->is_at_end = byte == EOF;
    return byte;
}

static int unread_byte(int byte, Stream *stream) {
    if (byte == EOF || !stream) return EOF;
    if (stream->real) return stream->is_at_end = 0, ungetc(byte, stream->real);
    if (stream->kind != CONSOLE || typed.taken == 0) return EOF;
    typed.text[--typed.taken] = byte;
    return byte;
}

static size_t write_bytes(Stream *stream, const char *bytes, size_t size) {
    if (stream && stream->kind == PRINTER) unsupported("the printer");
    if (stream && stream->kind == CONSOLE) return print("print", bytes, size), size;
    return turn(stream, 1) ? fwrite(bytes, 1, size, stream->real) : 0;
}

static int write_byte(Stream *stream, char byte) {
    return write_bytes(stream, &byte, 1) ? byte & 255 : EOF;
}

static int write_text(Stream *stream, const char *text) {
    return write_bytes(stream, text, length_of(text)) == (size_t)length_of(text) ? 0 : EOF;
}

/* A DOS path as this system needs it. "C:\\DATA\\A.TXT" is taken from the current folder, and
   each name in it matches a file whatever the case of its letters. */
typedef struct { char text[1024]; } Path;

static Path local_path(const char *dos_path) {
    Path path;
#ifdef _WIN32
    snprintf(path.text, sizeof path.text, "%s", dos_path);
#else
    if (isalpha(dos_path[0] & 255) && dos_path[1] == ':') dos_path += 2 + strspn(dos_path + 2, "/");
    snprintf(path.text, sizeof path.text, "%s%s", dos_path[0] == '/' ? "" : "./", dos_path);
    for (char *at = path.text; (at = strchr(at, '\\'));) *at = '/';
    for (char *slash = strchr(path.text, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *name = slash + 1;
        size_t length = strcspn(name, "/");
        Path whole = path, folder = path;
        whole.text[name + length - path.text] = folder.text[name - path.text] = '\0';
        DIR *entries = access(whole.text, F_OK) == 0 ? NULL : opendir(folder.text);
        for (struct dirent *entry; entries && (entry = readdir(entries));)
            if (strlen(entry->d_name) == length && strncasecmp(entry->d_name, name, length) == 0)
                memcpy(name, entry->d_name, length);
        if (entries) closedir(entries);
    }
#endif
    return path;
}

static int close_stream(Stream *stream) {
    FILE *real = real_file(stream);
    if (!real) return EOF;
    *stream = (Stream){NOTHING};
    return fclose(real);
}

static Stream *open_stream(Stream *stream, const char *path, const char *mode) {
    char plain_mode[] = {tolower(mode[0] & 255), 'b', strchr(mode, '+') ? '+' : '\0', '\0'};
    FILE *real = stream ? fopen(local_path(path).text, plain_mode) : NULL;
    if (!real) return NULL;
    *stream = (Stream){DISK, real, !strchr(mode, 'b')};
    return stream;
}

static Stream *free_stream(void) {
    for (int i = 0; i < COUNT(streams); i++)
        if (streams[i].kind == NOTHING) return &streams[i];
    return NULL;
}

static int seek(Stream *stream, int offset, int origin) {
    if (!real_file(stream)) return -1;
    stream->is_at_end = 0;
    return fseek(stream->real, offset, origin);
}

static size_t read_bytes(Stream *stream, char *bytes, size_t size) {
    size_t count = 0;
    for (int byte; count < size && (byte = read_byte(stream)) != EOF;) bytes[count++] = byte;
    return count;
}

static char *read_text(Stream *stream, char *text, int size) {
    int length = 0, byte = 0;
    while (length + 1 < size && byte != '\n' && (byte = read_byte(stream)) != EOF)
        text[length++] = byte;
    if (length == 0) return NULL;
    text[length] = '\0';
    return text;
}

LIBRARY Stream *tc_fopen(const char *path, const char *mode) {
    return open_stream(free_stream(), path, mode);
}

LIBRARY Stream *tc_freopen(const char *path, const char *mode, Stream *stream) {
    close_stream(stream);
    return open_stream(stream, path, mode);
}

LIBRARY int tc_fcloseall(void) {
    int count = 0;
    for (int i = 0; i < COUNT(streams); i++) count += close_stream(&streams[i]) == 0;
    return count;
}

/* In Turbo C, flushing the input throws away the rest of the line. */
LIBRARY int tc_fflush(Stream *stream) {
    if (stream == &tc_stdin) typed.taken = typed.length;
    return real_file(stream) ? fflush(stream->real) : 0;
}

LIBRARY int flushall(void) {
    typed.taken = typed.length;
    return fflush(NULL);
}

LIBRARY char *tc_gets(char *text) {
    if (!read_text(&tc_stdin, text, INT_MAX)) return NULL;
    text[strcspn(text, "\n")] = '\0';
    return text;
}

LIBRARY int tc_puts(const char *text) {
    write_text(&tc_stdout, text);
    return write_byte(&tc_stdout, '\n');
}

LIBRARY void tc_perror(const char *text) {
    const char *parts[] = {text, ": ", strerror(errno), "\n"};
    for (int i = 0; i < COUNT(parts); i++) write_text(&tc_stdout, parts[i]);
}

LIBRARY size_t tc_fread(void *items, size_t size, size_t count, Stream *stream) {
    return size ? read_bytes(stream, items, size * count) / size : 0;
}

LIBRARY size_t tc_fwrite(const void *items, size_t size, size_t count, Stream *stream) {
    return size ? write_bytes(stream, items, size * count) / size : 0;
}

/* A word in a file has 16 bits, as under DOS. */
LIBRARY int tc_getw(Stream *stream) {
    short word;
    return read_bytes(stream, (char *)&word, 2) == 2 ? word : EOF;
}

LIBRARY int tc_putw(int word, Stream *stream) {
    return write_bytes(stream, (char *)&word, 2) == 2 ? word : EOF;
}

LIBRARY void tc_rewind(Stream *stream) {
    if (stream == &tc_stdin) typed.taken = typed.length;
    seek(stream, 0, SEEK_SET);
}

LIBRARY void tc_clearerr(Stream *stream) {
    if (real_file(stream)) stream->is_at_end = 0, clearerr(stream->real);
}

LIBRARY int tc_fclose(Stream *stream) { return close_stream(stream); }
LIBRARY int tc_getchar(void) { return read_byte(&tc_stdin); }
LIBRARY int tc_putchar(int byte) { return write_byte(&tc_stdout, byte); }
LIBRARY int tc_fgetc(Stream *stream) { return read_byte(stream); }
LIBRARY int tc_fputc(int byte, Stream *stream) { return write_byte(stream, byte); }
LIBRARY int tc_ungetc(int byte, Stream *stream) { return unread_byte(byte, stream); }
LIBRARY char *tc_fgets(char *text, int size, Stream *from) { return read_text(from, text, size); }
LIBRARY int tc_fputs(const char *text, Stream *stream) { return write_text(stream, text); }
LIBRARY int tc_fseek(Stream *stream, long offset, int from) { return seek(stream, offset, from); }
LIBRARY long tc_ftell(Stream *stream) { return real_file(stream) ? ftell(stream->real) : -1; }
LIBRARY int tc_feof(Stream *stream) { return !stream || stream->is_at_end; }
LIBRARY int tc_ferror(Stream *stream) { return !stream || (stream->real && ferror(stream->real)); }
LIBRARY void tc_setbuf(Stream *stream, char *space) {}
