/* The ways in which a process on Linux starts, stops and dies, and the functions that WASI lacks. */

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "process.h"

/* So many blocks of code take about a millisecond. */
enum { BLOCKS_BETWEEN_CHECKS = 1 << 18 };

/* -fsanitize-coverage=trace-pc calls this in every loop. Nothing else can interrupt WebAssembly. */
void __sanitizer_cov_trace_pc(void) {
    static unsigned blocks;
    if (++blocks % BLOCKS_BETWEEN_CHECKS == 0) {
        monodomino_check_limits();
    }
}

/* This library would write the first line at once, and so ahead of what `cout` still holds. */
__attribute__((constructor)) static void buffer_the_output(void) { setvbuf(stdout, NULL, _IOFBF, 0); }

EXPORT("crash") void monodomino_crash(int signal_number) {
    void (*const handler)(int) = signal(signal_number, SIG_DFL);
    if (handler != SIG_DFL && handler != SIG_IGN) {
        handler(signal_number);
    }
    monodomino_killed(signal_number);
}

void abort(void) { monodomino_crash(SIGABRT); }

/* -fsanitize=return calls this. GCC runs on into whatever code comes next, which seldom ends well. */
void __ubsan_handle_missing_return(void *data) {
    monodomino_crash(SIGSEGV);
}

/* The library calls this before it reads outside a container. A strict copy then stops, with the
   words of GCC's library. */
void monodomino_out_of_range(void) {
    monodomino_strayed();
    if (getenv("MONODOMINO_STRICT")) {
        fputs("Assertion '__n < this->size()' failed.\n", stderr);
        abort();
    }
}

void *__cxa_allocate_exception(size_t size) { return malloc(size); }

/* This is the start of a `std::type_info`. */
struct type {
    const void *table;
    const char *name;
};

char *__cxa_demangle(const char *name, char *buffer, size_t *size, int *status);

/* The library was built without the means to unwind, so every exception is an uncaught one. */
void __cxa_throw(void *exception, const struct type *type, void *destructor) {
    const char *name = __cxa_demangle(type->name, NULL, NULL, NULL);
    fprintf(stderr, "terminate called after throwing an instance of '%s'\n", name);
    abort();
}

/* Learners pause or clear the screen with this, and a judge has neither command. */
__attribute__((weak)) int system(const char *command) { return command ? 127 << 8 : 1; }

/* These are Visual Studio's. The sizes that it takes after a string are passed over. */
__attribute__((weak)) int scanf_s(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int count = vscanf(format, arguments);
    va_end(arguments);
    return count;
}

__attribute__((weak)) int freopen_s(FILE **file, const char *path, const char *mode, FILE *old) {
    return (*file = freopen(path, mode, old)) ? 0 : errno;
}

__attribute__((weak)) int fopen_s(FILE **file, const char *path, const char *mode) {
    return (*file = fopen(path, mode)) ? 0 : errno;
}
