//! Why a C program cannot be built.

catalogue! {
    source_unusable(file, cause) = "{file}: {cause}";
    source_not_found = "there is no such file";
    source_not_a_file = "this is not a file; name the program's .c or .cpp files";
    source_binary = "this is not a text file; name the program's .c or .cpp file";
    source_only_headers = "Only headers were given. Name the program's .c or .cpp file.";

    no_c_compiler =
        "No C compiler was found. Install one, or name yours in the variable CC.\n  \
         Debian, Ubuntu: sudo apt install gcc\n  \
         Fedora:         sudo dnf install gcc\n  \
         macOS:          xcode-select --install\n  \
         Windows:        install MinGW-w64, and add its bin folder to the PATH";
    no_cpp_compiler =
        "No C++ compiler was found. Install one, or name yours in the variable CXX.\n  \
         Debian, Ubuntu: sudo apt install g++\n  \
         Fedora:         sudo dnf install gcc-c++\n  \
         macOS:          xcode-select --install\n  \
         Windows:        install MinGW-w64, and add its bin folder to the PATH";
    compiler_unusable(variable, command) =
        "The variable {variable} names the compiler \"{command}\", which does not run as GCC or \
         Clang. Correct {variable}, or install GCC or Clang (MinGW-w64 on Windows).";
    compiler_cannot_work(cause) = "Cannot compile in a temporary folder: {cause}";
    compiler_failed(messages) = "The compiler failed, and said:\n{messages}";

    mistake_at(file, line, cause, text) = "{file}:{line}: {cause}\n    {text}";
    mistake_assembler =
        "error: inline assembler (asm) cannot work here, since the program does not run on DOS";
    mistake_video_memory =
        "warning: this is an address in video memory, which cannot work here; \
         use the functions of graphics.h or conio.h";
    mistake_fixed_address =
        "warning: a fixed address in DOS's memory cannot work here, \
         since the program does not run on DOS";
    mistake_foreign_character =
        "error: a character that is not ASCII stands outside strings and comments; \
         look for a full-width sign or a curly quote";
    mistake_missing_header(name) =
        "error: cannot find {name} among Turbo C's headers; \
         if it is the program's own file, put it beside this one";
    mistake_include_cycle = "error: the files include each other without end";
    mistake_no_main = "error: the program has no function main; if another file has it, name that too";
    mistake_undefined(name) =
        "error: '{name}' is used but not defined; check its spelling, \
         or name the file that defines it too";
    mistake_needs_dos(name) =
        "error: '{name}' cannot work here, since it needs DOS or the hardware of a PC";
    mistake_defined_twice(name) = "error: '{name}' is defined in more than one file";
}
