/* io.h and dir.h: files by their handles, and folders. A handle is the number of a stream. */

/* DOS keeps the handles below 5 for the console and other devices. */
enum { FIRST_HANDLE = 5 };
enum { DOS_READ_ONLY = 1, DOS_CREATE = 0x100, DOS_TRUNCATE = 0x200, DOS_EXCLUSIVE = 0x400 };
enum { DOS_APPEND = 0x800, DOS_BINARY = 0x8000 };

static Stream *stream_of(int handle) {
    if (handle >= 0 && handle <= 2) return handle == 0 ? &tc_stdin : &tc_stdout;
    handle -= FIRST_HANDLE;
    return handle >= 0 && handle < COUNT(streams) && streams[handle].real ? &streams[handle] : NULL;
}

static int handle_of(Stream *stream) {
    if (!stream) return -1;
    return stream->real && stream != &tc_stdin && stream != &tc_stdout
               ? stream - streams + FIRST_HANDLE
               : stream != &tc_stdin;
}

static int open_handle(const char *path, int flags) {
    int exists = access(local_path(path).text, F_OK) == 0;
    if (exists ? flags & DOS_EXCLUSIVE : !(flags & DOS_CREATE)) return -1;
    const char *mode = !exists || flags & DOS_TRUNCATE ? "w+"
                       : flags & DOS_APPEND            ? "a+"
                       : flags & DOS_READ_ONLY         ? "r"
                                                       : "r+";
    Stream *stream = open_stream(free_stream(), path, mode);
    if (stream) stream->is_text = !(flags & DOS_BINARY);
    return handle_of(stream);
}

static long position_of(int handle) {
    FILE *real = real_file(stream_of(handle));
    return real ? ftell(real) : -1;
}

static long size_of(int handle) {
    struct stat facts;
    FILE *real = real_file(stream_of(handle));
    return real && fflush(real) == 0 && fstat(fileno(real), &facts) == 0 ? facts.st_size : -1;
}

LIBRARY int tc_open(const char *path, int flags, ...) { return open_handle(path, flags); }
LIBRARY int tc_close(int handle) { return close_stream(stream_of(handle)); }
LIBRARY int tc_fileno(Stream *stream) { return handle_of(stream); }
LIBRARY long tc_tell(int handle) { return position_of(handle); }
LIBRARY long tc_filelength(int handle) { return size_of(handle); }
LIBRARY int tc_eof(int handle) { return position_of(handle) >= size_of(handle); }

LIBRARY int tc_creat(const char *path, int permissions) {
    return open_handle(path, DOS_CREATE | DOS_TRUNCATE);
}

LIBRARY int tc_read(int handle, void *bytes, unsigned count) {
    return stream_of(handle) ? (int)read_bytes(stream_of(handle), bytes, count) : -1;
}

LIBRARY int tc_write(int handle, const void *bytes, unsigned count) {
    return stream_of(handle) ? (int)write_bytes(stream_of(handle), bytes, count) : -1;
}

LIBRARY long tc_lseek(int handle, long offset, int origin) {
    return seek(stream_of(handle), offset, origin) == 0 ? position_of(handle) : -1;
}

LIBRARY int tc_access(const char *path, int mode) { return access(local_path(path).text, mode); }
LIBRARY int tc_remove(const char *path) { return remove(local_path(path).text); }
LIBRARY int tc_unlink(const char *path) { return remove(local_path(path).text); }
LIBRARY int tc_mkdir(const char *path) { return make_folder(local_path(path).text); }
LIBRARY int tc_chdir(const char *path) { return chdir(local_path(path).text); }

LIBRARY int tc_rename(const char *old_path, const char *new_path) {
    return rename(local_path(old_path).text, local_path(new_path).text);
}

LIBRARY int findfirst(const char *pattern, void *found, int attributes) {
    unsupported("findfirst");
    return -1;
}

LIBRARY int findnext(void *found) { return -1; }
