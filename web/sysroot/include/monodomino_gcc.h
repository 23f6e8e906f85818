/* What a solution's own compiler has, and this one lacks. `src/web/judge/c` puts the
   names that start with `monodomino_` into the source. */

typedef int monodomino_i32;
typedef long long monodomino_i64;

#ifdef __cplusplus
extern "C" {
#endif
struct _IO_FILE;
int scanf_s(const char *format, ...);
int fopen_s(struct _IO_FILE **file, const char *path, const char *mode);
int freopen_s(struct _IO_FILE **file, const char *path, const char *mode, struct _IO_FILE *old);
#ifdef __cplusplus
}

namespace std {

template <class T> constexpr T monodomino_gcd(T a, T b) { return b ? monodomino_gcd<T>(b, a % b) : a; }

template <class T> constexpr T monodomino_lg(T number) { return 63 - __builtin_clzll(number); }

} // namespace std
#endif
