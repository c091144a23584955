/* Turbo C++'s streams on files. */
#ifndef TC_FSTREAM_H
#define TC_FSTREAM_H
#include "iostream.h"

class fstreambase : public virtual ios {
public:
    ~fstreambase() { close(); }
    void close() { fclose(file), file = 0; }
    void open(const char *path, int mode) {
        close();
        file = fopen(path, "r");
        int exists = file != 0;
        close();
        int must_exist = mode & nocreate || !(mode & (out | app));
        int is_emptied = mode & trunc || !(mode & (in | ate | app));
        char letters[] = {mode & app ? 'a' : is_emptied || !exists ? 'w' : 'r',
                          mode & binary ? 'b' : 't', mode & (out | app) ? '+' : '\0', '\0'};
        if (exists ? !(mode & noreplace) : !must_exist) file = fopen(path, letters);
        if (mode & ate) fseek(file, 0, SEEK_END);
        clear(file ? goodbit : failbit);
    }
};

class ifstream : public fstreambase, public istream {
public:
    ifstream() {}
    ifstream(const char *path, int mode = in) { open(path, mode); }
    void open(const char *path, int mode = in) { fstreambase::open(path, mode | in); }
};

class ofstream : public fstreambase, public ostream {
public:
    ofstream() {}
    ofstream(const char *path, int mode = out) { open(path, mode); }
    void open(const char *path, int mode = out) { fstreambase::open(path, mode | out); }
};

class fstream : public fstreambase, public istream, public ostream {
public:
    fstream() {}
    fstream(const char *path, int mode) { open(path, mode); }
};
#endif
