/* What a copy of a solution calls. No other header is included, since its names could clash with
   the solution's. */

#ifdef __cplusplus
extern "C" {
#endif

int monodomino_count(int line);
void monodomino_entry(int line);
void monodomino_round(int line);
int monodomino_at(int site);
int monodomino_chosen(int site);
int monodomino_enter(void);
void monodomino_leave(const int *line);
void monodomino_no_return(int line);
void monodomino_fill(void *variable, unsigned long long size);
void *monodomino_check(void *cell, unsigned long long size, int line, const char *name);
int monodomino_point(char kind, int place);
void monodomino_text(const char *text);
void monodomino_number(long long number);
int monodomino_item(unsigned long long index, unsigned long long length, unsigned long long size);

#define MONODOMINO_ENTER                                                                           \
    int monodomino_caller __attribute__((cleanup(monodomino_leave))) = monodomino_enter()

/* This checks a copy, since the address of a cell may be taken one past the end of its array. */
#define MONODOMINO_READ(line, name, ...)                                                           \
    (__extension__({                                                                               \
        __typeof__(__VA_ARGS__) monodomino_cell = (__VA_ARGS__);                                   \
        monodomino_check((void *)&monodomino_cell, sizeof monodomino_cell, line, name);            \
        monodomino_cell;                                                                           \
    }))

#define MONODOMINO_UPDATE(line, name, ...)                                                         \
    (*(__typeof__(&(__VA_ARGS__)))monodomino_check(&(__VA_ARGS__), sizeof(__VA_ARGS__), line, name))

#define MONODOMINO_EACH(index, array)                                                              \
    for (unsigned index = 0;                                                                       \
         monodomino_item(index, sizeof(array) / sizeof((array)[0]), sizeof((array)[0])); index++)

#ifdef __cplusplus
}

namespace monodomino {

/* Of the overloads that suit a type, the one of the highest rank is chosen. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool> struct Only {};
template <> struct Only<true> {
    typedef void Void;
};

template <class T> struct IfNoClass : Only<!__is_class(T)> {};
template <class T> struct IfSmall : Only<__is_trivially_copyable(T) && sizeof(T) <= 16> {};

template <class T> void write(const T &value);

template <class T, unsigned long long N> void write(const T (&array)[N], Rank<5>) {
    MONODOMINO_EACH(index, array) { write(array[index]); }
    monodomino_text("]");
}

template <class T> void write(T *const &pointer, Rank<5>) { monodomino_number(pointer != nullptr); }

template <class T>
auto write(const T &items, Rank<4>) -> decltype(items.size(), void(*items.begin())) {
    auto item = items.begin();
    for (unsigned index = 0; monodomino_item(index, items.size(), sizeof *item); index++, ++item) {
        write(*item);
    }
    monodomino_text("]");
}

template <class T> auto write(const T &bits, Rank<3>) -> decltype(void(bits.test(0))) {
    for (unsigned index = 0; monodomino_item(index, bits.size(), 1); index++) {
        monodomino_number(bits.test(index));
    }
    monodomino_text("]");
}

template <class T> auto write(const T &pair, Rank<3>) -> decltype(void(pair.second)) {
    monodomino_text("[");
    write(pair.first);
    monodomino_text(",");
    write(pair.second);
    monodomino_text("]");
}

template <class T, class = typename IfNoClass<T>::Void>
auto write(const T &number, Rank<2>) -> decltype(void(static_cast<long long>(number))) {
    monodomino_number(static_cast<long long>(number));
}

/* The fields of a small structure in a container are not known, but most are ints. */
template <class T> typename IfSmall<T>::Void write(const T &cell, Rank<1>) {
    int words[(sizeof(T) + 3) / 4] = {};
    __builtin_memcpy(words, &cell, sizeof cell);
    write(words);
}

template <class T> void write(const T &, Rank<0>) { monodomino_number(0); }

template <class T> void write(const T &value) { write(value, Rank<5>()); }

} // namespace monodomino

#define monodomino_value monodomino::write
#endif
