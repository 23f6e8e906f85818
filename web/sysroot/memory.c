/* What becomes of a bad index. WebAssembly lets a program touch any byte of its memory, so
   -fsanitize=kernel-address has each access looked up here first.

   - Among the global variables it goes ahead, since they lie as GCC lays them out.
   - Where Linux would have mapped nothing, the program is killed.
   - Around a local array or a block of the heap it goes ahead too, and the judge is told. */

#include <malloc.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "process.h"

/* The shadow has a byte for every eight, which says how many of them are usable. Zero is all, and
   anything negative is none. The compiler's own code marks the stack. */
enum { GRANULE = 8, SHADOWED = 1 << 26 };
enum { AROUND_A_BLOCK = -6, UNMAPPED = -2 };
/* A gap is wider than the stride of any loop. Before it, Linux has about a page of other things. */
enum { GAP = 1 << 16, SLACK = 1 << 12, AFTER_A_BLOCK = 32 };

static signed char shadow[SHADOWED / GRANULE];
signed char *__asan_shadow_memory_dynamic_address = shadow;

/* These lie on either side of the solution's variables. `src/web/judge/c/globals.rs` puts them there. */
extern char monodomino_below[], monodomino_above[];
/* It lists them too, and the linker keeps them for as long as this is used. */
extern char *volatile monodomino_variables;
extern char __stack_high[];

static void mark(uintptr_t start, uintptr_t end, signed char state) {
    if (start < end && end <= SHADOWED) {
        memset(&shadow[start / GRANULE], state, end / GRANULE - start / GRANULE);
    }
}

static void unmap(const void *start) { mark((uintptr_t)start, (uintptr_t)start + GAP, UNMAPPED); }

__attribute__((noinline)) static void check_closely(uintptr_t address) {
    const signed char state = shadow[address / GRANULE];
    if (state == UNMAPPED) {
        monodomino_crash(SIGSEGV);
    } else if ((signed char)(address % GRANULE) >= state) {
        monodomino_strayed();
    }
}

static inline void check(uintptr_t address) {
    if (address < SHADOWED && shadow[address / GRANULE]) {
        check_closely(address);
    }
}

static void check_all(uintptr_t start, size_t size) {
    for (size_t offset = 0; offset < size && start + offset < SHADOWED; offset += GRANULE) {
        check(start + offset);
    }
    if (size) {
        check(start + size - 1);
    }
}

#define CHECKS(size)                                                                               \
    void __asan_load##size##_noabort(uintptr_t start) { check(start + size - 1); }                 \
    void __asan_store##size##_noabort(uintptr_t start) { check(start + size - 1); }

CHECKS(1) CHECKS(2) CHECKS(4) CHECKS(8) CHECKS(16)

void __asan_loadN_noabort(uintptr_t start, size_t size) { check_all(start, size); }

void __asan_storeN_noabort(uintptr_t start, size_t size) { check_all(start, size); }

void __asan_handle_no_return(void) {}

/* A header that is not compiled ahead calls these. It checks its own indices too. */
void __sanitizer_annotate_contiguous_container(void *start, void *end, void *old, void *used) {}

void __sanitizer_annotate_double_ended_contiguous_container(void *start, void *end, void *old_start,
                                                            void *old_end, void *first, void *last) {}

void *__asan_memset(void *to, int byte, size_t size) {
    check_all((uintptr_t)to, size);
    return memset(to, byte, size);
}

void *__asan_memmove(void *to, const void *from, size_t size) {
    check_all((uintptr_t)from, size);
    check_all((uintptr_t)to, size);
    return memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, size_t size) {
    return __asan_memmove(to, from, size);
}

int __real_vfscanf(FILE *file, const char *format, va_list places);

/* The bytes that a conversion stores at the least. It starts after the width, as `lld` does. */
static size_t size_stored(const char *conversion) {
    const size_t halvings = strspn(conversion, "h");
    if (strchr("cs[", *conversion)) {
        return 1;
    }
    return strncmp(conversion, "ll", 2) == 0 ? sizeof(long long) : sizeof(int) >> halvings;
}

/* The library has no checks of its own, and `scanf` is where learners give it a bad address. */
int __wrap_vfscanf(FILE *file, const char *format, va_list places) {
    va_list copy;
    va_copy(copy, places);
    for (const char *at = format; (at = strchr(at, '%')); at += *at != '\0') {
        at += 1 + strspn(at + 1, "0123456789");
        if (!strchr("%*", *at)) {
            check_all((uintptr_t)va_arg(copy, void *), size_stored(at));
        }
    }
    va_end(copy);
    return __real_vfscanf(file, format, places);
}

void *__real_realloc(void *block, size_t size);
void __real_free(void *block);

static void mark_block(void *block, size_t size) {
    const uintptr_t start = (uintptr_t)block, end = start + size;
    if (block && end + AFTER_A_BLOCK <= SHADOWED) {
        mark(start - GRANULE, start, AROUND_A_BLOCK);
        mark(end, start + malloc_usable_size(block), AROUND_A_BLOCK);
        mark(end, end + GRANULE, (signed char)(size % GRANULE ? size % GRANULE : AROUND_A_BLOCK));
    }
}

static void unmark_block(void *block) {
    const uintptr_t start = (uintptr_t)block, end = start + malloc_usable_size(block);
    if (block) {
        mark(start - GRANULE, end < SHADOWED ? end : SHADOWED, 0);
    }
}

void *__wrap_realloc(void *old, size_t size) {
    unmark_block(old);
    void *block = __real_realloc(old, size < SIZE_MAX / 2 ? size + AFTER_A_BLOCK : SIZE_MAX);
    mark_block(block, size);
    return block;
}

void *__wrap_malloc(size_t size) { return __wrap_realloc(NULL, size); }

void *__wrap_calloc(size_t count, size_t size) {
    size_t all = 0;
    void *block = __builtin_mul_overflow(count, size, &all) ? NULL : __wrap_malloc(all);
    return block ? memset(block, 0, all) : NULL;
}

void __wrap_free(void *block) {
    unmark_block(block);
    __real_free(block);
}

/* The bytes of the memory that are not the solution's data. */
EXPORT("overhead") size_t monodomino_overhead(void) { return (size_t)__stack_high + sizeof shadow; }

/* The stack comes first in the memory, and grows down towards the gap at address zero. */
EXPORT("isOutOfStack") int monodomino_is_out_of_stack(void) {
    const uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    return frame < 2 * GAP || frame > (uintptr_t)__stack_high;
}

void _start(void);

EXPORT("run") void monodomino_run(void) {
    _Alignas(GRANULE) char above_main[SLACK + GAP];
    unmap(NULL);
    unmap(above_main + SLACK);
    unmap(monodomino_below);
    unmap(monodomino_above);
    (void)monodomino_variables;
    _start();
}
