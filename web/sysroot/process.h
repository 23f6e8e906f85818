/* What the two halves of a process share, and what they ask of `worker/c/program.js`. */

#define IMPORT(name) __attribute__((import_module("judge"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))

/* This ends the run if it has reached a limit. */
IMPORT("checkLimits") void monodomino_check_limits(void);
/* The run has touched memory whose contents depend on the compiler. */
IMPORT("strayed") void monodomino_strayed(void);
IMPORT("killed") _Noreturn void monodomino_killed(int signal_number);

/* A probe's handler of the signal is run first, so that it can write its trace. */
_Noreturn void monodomino_crash(int signal_number);
