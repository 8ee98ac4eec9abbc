// Linked into every C++ program. The compiler's libc++ is built without optimisation, and would
// read a number a hundred times as slowly as a judge does. The linker takes these definitions
// first.
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <iostream>
#include <sstream>

template class std::basic_string<char>;
template class std::basic_ios<char>;
template class std::basic_streambuf<char>;
template class std::basic_stringbuf<char>;
template class std::basic_istream<char>;
template class std::basic_ostream<char>;
template class std::num_get<char>;
template class std::num_put<char>;
template struct std::__num_get<char>;
template struct std::__num_put<char>;

namespace {

// In step with stdio, as libc++'s own is, but with no conversion of characters.
class StdioBuffer final : public std::streambuf {
  int underflow() override { return std::ungetc(getchar_unlocked(), stdin); }
  int uflow() override { return last_ = getchar_unlocked(); }
  int pbackfail(int letter) override { return std::ungetc(letter != EOF ? letter : last_, stdin); }
  int overflow(int letter) override { return letter != EOF ? putchar_unlocked(letter) : 0; }
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    return static_cast<std::streamsize>(std::fwrite(text, 1, size, stdout));
  }

  int last_ = EOF;
};

// Reads ahead of stdio, as a judge's does once the program has allowed it.
class AheadBuffer final : public std::streambuf {
  int underflow() override {
    std::size_t kept = 0;  // for unget()
    if (gptr() != eback()) bytes_[kept++] = gptr()[-1];
    const std::size_t size = std::fread(bytes_ + kept, 1, sizeof bytes_ - kept, stdin);
    setg(bytes_, bytes_ + kept, bytes_ + kept + size);
    return size > 0 ? traits_type::to_int_type(*gptr()) : EOF;
  }
  int pbackfail(int letter) override {
    if (letter == EOF || gptr() == eback()) return EOF;
    gbump(-1);
    *gptr() = traits_type::to_char_type(letter);
    return letter;
  }

  char bytes_[8192];
};

template <class Integer>
std::string decimal(Integer value) {
  char digits[24];
  return {digits, std::to_chars(digits, std::end(digits), value).ptr};
}

// These two take plain decimals by a short way.
class Reader final : public std::num_get<char> {
  template <class Integer>
  iter_type read(iter_type at, iter_type end, std::ios_base& stream, std::ios_base::iostate& state,
                 Integer& value) const {
    if ((stream.flags() & std::ios_base::basefield) != std::ios_base::dec)
      return num_get::do_get(at, end, stream, state, value);
    const bool negative = at != end && *at == '-';
    if (negative || (at != end && *at == '+')) ++at;
    bool any = false;
    bool overflowed = false;
    for (value = 0; at != end && *at >= '0' && *at <= '9'; ++at, any = true) {
      overflowed |= __builtin_mul_overflow(value, 10, &value);
      overflowed |= __builtin_add_overflow(value, negative ? '0' - *at : *at - '0', &value);
    }
    using Limits = std::numeric_limits<Integer>;
    if (overflowed) value = negative ? Limits::min() : Limits::max();
    if (overflowed || !any) state |= std::ios_base::failbit;
    if (at == end) state |= std::ios_base::eofbit;
    return at;
  }
  iter_type do_get(iter_type at, iter_type end, std::ios_base& stream,
                   std::ios_base::iostate& state, long& value) const override {
    return read(at, end, stream, state, value);
  }
  iter_type do_get(iter_type at, iter_type end, std::ios_base& stream,
                   std::ios_base::iostate& state, long long& value) const override {
    return read(at, end, stream, state, value);
  }
};

class Writer final : public std::num_put<char> {
  template <class Integer>
  iter_type write(iter_type at, std::ios_base& stream, char fill, Integer value) const {
    constexpr auto special = std::ios_base::oct | std::ios_base::hex | std::ios_base::showpos;
    if ((stream.flags() & special) != 0 || stream.width() > 0)
      return num_put::do_put(at, stream, fill, value);
    char digits[24];
    return std::copy(digits, std::to_chars(digits, std::end(digits), value).ptr, at);
  }
  iter_type do_put(iter_type at, std::ios_base& stream, char fill, long value) const override {
    return write(at, stream, fill, value);
  }
  iter_type do_put(iter_type at, std::ios_base& stream, char fill, long long value) const override {
    return write(at, stream, fill, value);
  }
};

// After libc++ has made its streams, and before the program's own globals.
[[gnu::constructor(200)]] void install() {
  const std::locale quick(std::locale(std::locale(), new Reader), new Writer);
  std::locale::global(quick);
  auto* const buffer = new StdioBuffer;
  for (std::ios* stream : std::initializer_list<std::ios*>{&std::cin, &std::cout}) {
    stream->rdbuf(buffer);
    stream->imbue(quick);
  }
}

}  // namespace

bool std::ios_base::sync_with_stdio(bool wanted) {
  static bool in_step = true;
  if (wanted || !in_step) return in_step;
  std::cin.rdbuf(new AheadBuffer);
  in_step = false;
  return true;
}

std::string std::to_string(int value) { return decimal(value); }
std::string std::to_string(long long value) { return decimal(value); }
