/* The runtime of a copy in C or C++. It writes the records that common/trace.rs describes. */

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "monodomino.h"

/* A source has fewer bytes than this, and so fewer lines and sites. */
enum { PLACES = (1 << 16) + 2 };
/* A solution that recurses for every move is not nearly as deep as this. */
enum { DEEPEST = 50000 };
/* No solution stores this byte in every place of a number. */
enum { UNSET = 0xA5 };
/* An index that has strayed this far from its first bad value is running through memory. */
enum { OVERRUN = 4 };
enum { PROBE, STRICT_VARIANT, LENIENT_VARIANT };

static int mode, is_started, is_overrun, current_line, last_line, depth;
static long long steps_left, first_bad_index[PLACES];
static unsigned counts[PLACES], entries[PLACES], rounds[PLACES];
static unsigned short versions[PLACES];
static unsigned char prints[PLACES], exits[PLACES], is_reported[PLACES];
static FILE *trace;
/* A negative index lands here, and not in these variables or the compiler's notes of lines. */
static char padding[PLACES] __attribute__((used));

static void finish(void) {
    for (int line = 0; trace && line <= last_line; line++) {
        if (counts[line]) {
            fprintf(trace, "count %d %u\n", line, counts[line]);
        }
        if (rounds[line]) {
            fprintf(trace, "entry %d %u\nloop %d %u\n", line, entries[line], line, rounds[line]);
        }
    }
    if (trace) {
        fflush(trace);
    }
}

static void stop(const char *why) {
    if (trace) {
        fprintf(trace, "\n%s %d\n", why, current_line);
    }
    finish();
    _Exit(1);
}

/* Printing is not safe in a handler, but the program is ending and there is nothing to lose. */
static void on_crash(int number) {
    (void)number;
    stop("crash");
}

/* A global variable's constructor may run before any of ours would, so every call asks for this. */
static void start(void) {
    if (is_started) {
        return;
    }
    is_started = 1;
    FILE *settings = fopen("monodomino.settings", "r");
    if (!settings || fscanf(settings, "%d %lld", &mode, &steps_left) != 2) {
        _Exit(1);
    }
    unsigned site, version;
    while (fscanf(settings, "%u %u", &site, &version) == 2 && site < PLACES) {
        versions[site] = (unsigned short)version;
    }
    fclose(settings);
    trace = mode == PROBE ? fopen("monodomino.trace", "wb") : NULL;
    atexit(finish);
    const int crashes[] = {SIGSEGV, SIGABRT, SIGFPE, SIGILL};
    for (size_t index = 0; index < sizeof crashes / sizeof *crashes; index++) {
        signal(crashes[index], on_crash);
    }
}

static void step(int line) {
    start();
    current_line = line;
    last_line = line > last_line ? line : last_line;
    if (--steps_left < 0) {
        stop("steps");
    }
}

int monodomino_count(int line) {
    step(line);
    counts[line]++;
    return 1;
}

void monodomino_entry(int line) { entries[line]++; }

void monodomino_round(int line) {
    step(line);
    rounds[line]++;
}

int monodomino_at(int site) {
    step(0);
    return versions[site];
}

int monodomino_chosen(int site) { return versions[site]; }

int monodomino_enter(void) {
    start();
    if (++depth > DEEPEST) {
        stop("crash");
    }
    return current_line;
}

void monodomino_leave(const int *line) {
    depth--;
    current_line = *line;
}

/* Whether to write a record of undefined behaviour. A line gets one at most. After an overrun,
   nothing in memory can be trusted. */
static int is_news(unsigned line) {
    if (!trace || is_overrun || line >= PLACES || is_reported[line]) {
        return 0;
    }
    is_reported[line] = 1;
    return 1;
}

void monodomino_no_return(int line) {
    if (is_news((unsigned)line)) {
        fprintf(trace, "no-return %d\n", line);
    }
}

void monodomino_fill(void *variable, unsigned long long size) { memset(variable, UNSET, size); }

/* An unset cell becomes 0, so that the game can go on and show more. */
void *monodomino_check(void *cell, unsigned long long size, int line, const char *name) {
    for (unsigned long long index = 0; index < size; index++) {
        if (((unsigned char *)cell)[index] != UNSET) {
            return cell;
        }
    }
    if (is_news((unsigned)line)) {
        fprintf(trace, "unset %d %s\n", line, name);
    }
    return memset(cell, 0, size);
}

/* GCC and Clang describe a checked index in this way. */
struct type {
    uint16_t kind, width_and_sign;
    char name[];
};

struct subscript {
    const char *file;
    uint32_t line, column;
    const struct type *array, *index;
};

/* -fsanitize=bounds calls this. It stands in for the sanitizer's library, which MinGW lacks. */
void __ubsan_handle_out_of_bounds(void *data, void *value) {
    const struct subscript *at = data;
    if (!at->file || !strstr(at->file, "submitted.")) {
        return;
    }
    start();
    if (mode == STRICT_VARIANT) {
        _Exit(1);
    }
    /* An index that is narrower than a pointer may have lost its sign. */
    const int is_narrow = at->index->width_and_sign >> 1 <= 5;
    const long long index = is_narrow ? (int32_t)(intptr_t)value : (intptr_t)value;
    if (is_news(at->line)) {
        first_bad_index[at->line] = index;
        fprintf(trace, "index %u %lld %s\n", (unsigned)at->line, index, at->array->name);
        /* An overrun may leave nothing to flush with. */
        fflush(trace);
    } else if (at->line < PLACES && llabs(index - first_bad_index[at->line]) > OVERRUN) {
        is_overrun = 1;
    }
}

int monodomino_point(char kind, int place) {
    unsigned char *visits = kind == 'p' ? prints : exits;
    if (!trace || visits[place] == 3) {
        return 0;
    }
    visits[place]++;
    fprintf(trace, "at %c%d\n", kind, place);
    return 1;
}

void monodomino_text(const char *text) { fputs(text, trace); }

void monodomino_number(long long number) { fprintf(trace, "%lld", number); }

/* Starts the next item of an array, if it is wanted. Only a flat grid is wanted beyond 16. */
int monodomino_item(unsigned long long index, unsigned long long length, unsigned long long size) {
    const int is_wanted = index < length && (index < 16 || (length <= 100 && size <= 8));
    fputs(index == 0 ? "[" : is_wanted ? "," : "", trace);
    return is_wanted;
}
