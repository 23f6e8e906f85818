// Where Clang's `cin` and `cout` differ from GCC's. The linker puts each `__wrap_` function in the
// place of the library's own.

#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <unistd.h>

namespace {

class Buffer : public std::streambuf {
  public:
    explicit Buffer(FILE *file) : file(file) {}

  private:
    FILE *file;
    std::array<char, BUFSIZ> bytes{};

    int_type underflow() override {
        const ssize_t count = read(fileno(file), bytes.data(), bytes.size());
        setg(bytes.data(), bytes.data(), bytes.data() + (count > 0 ? count : 0));
        return count > 0 ? traits_type::to_int_type(bytes[0]) : traits_type::eof();
    }

    int_type overflow(int_type letter) override {
        sync();
        return letter == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(letter));
    }

    int sync() override {
        const bool has_failed = pptr() > pbase() && write(fileno(file), pbase(), pptr() - pbase()) < 0;
        setp(bytes.data(), bytes.data() + bytes.size());
        return has_failed ? -1 : 0;
    }
};

} // namespace

#define SYNC_WITH_STDIO "_ZNSt3__28ios_base15sync_with_stdioEb"
#define READ_AN_INT "_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi"

bool sync_with_stdio(bool is_wanted) asm("__wrap_" SYNC_WITH_STDIO);
std::istream &read_an_int(std::istream &in, int &number) asm("__wrap_" READ_AN_INT);
std::istream &read_any_int(std::istream &in, int &number) asm("__real_" READ_AN_INT);

// After `sync_with_stdio(false)`, GCC's streams have buffers of their own, so a solution that mixes
// them with `scanf` or `printf` goes wrong. Clang's library ignores the call.
bool sync_with_stdio(bool is_wanted) {
    static bool is_in_sync = true;
    const bool was_in_sync = is_in_sync;
    if (was_in_sync && !is_wanted) {
        is_in_sync = false;
        std::cin.rdbuf(new Buffer(stdin));
        std::cout.rdbuf(new Buffer(stdout));
        std::atexit([] { std::cout.flush(); });
    }
    return was_in_sync;
}

// This is `cin >> n`. The library's own takes ten times as long as the rest of a solution.
std::istream &read_an_int(std::istream &in, int &number) {
    const auto is_a_digit = [](int letter) { return '0' <= letter && letter <= '9'; };
    const bool is_plain = in.good() && in.flags() == (std::ios::skipws | std::ios::dec);
    int letter = is_plain ? in.rdbuf()->sgetc() : EOF;
    while (letter == ' ' || letter == '\n') {
        letter = in.rdbuf()->snextc();
    }
    if (!is_a_digit(letter)) {
        return read_any_int(in, number);
    }
    long long value = 0;
    for (; is_a_digit(letter); letter = in.rdbuf()->snextc()) {
        value = value > INT_MAX ? value : 10 * value + letter - '0';
    }
    number = value > INT_MAX ? INT_MAX : static_cast<int>(value);
    in.setstate(value > INT_MAX ? std::ios::failbit : letter == EOF ? std::ios::eofbit : std::ios::goodbit);
    return in;
}
