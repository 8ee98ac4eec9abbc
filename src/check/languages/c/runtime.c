// Reads arguments and writes results for C and C++ programs, as a translation unit of its own.
// The linker sends the start of the program here, so a main() of the user's is never run.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

void myosu_call(void);

static FILE* in;
static FILE* out;

static char* method;
static long rows;
static long* columns;
static long rows_with_columns;

const char* myosu_word(void) {
  static char word[512];
  return fscanf(in, "%511s", word) == 1 ? word : "";
}

static const char* next_number(void) {
  const char* word = myosu_word();
  if (word[0] != '-' && (word[0] < '0' || word[0] > '9')) {
    fputs("the arguments do not fit the parameters of solution()\n", stderr);
    exit(1);
  }
  return word;
}

long double myosu_number(void) { return strtold(next_number(), NULL); }

__int128 myosu_integer(void) {
  const char* word = next_number();
  unsigned __int128 value = 0;
  for (const char* at = word + (word[0] == '-'); *at >= '0' && *at <= '9'; ++at)
    value = 10 * value + (*at - '0');
  return (__int128)(word[0] == '-' ? -value : value);
}

void* myosu_allocate(long bytes) { return malloc(bytes); }

char* myosu_text(void) {
  const size_t size = (size_t)myosu_integer();
  char* text = (char*)calloc(size + 1, 1);
  if (fgetc(in) != ' ' || fread(text, 1, size, in) != size) exit(1);
  return text;
}

int myosu_calls(const char* name) { return strcmp(method, name) == 0; }
// Of the expected result.
long myosu_rows(void) { return rows; }
long myosu_columns(long row) { return row < rows_with_columns ? columns[row] : 0; }

void myosu_put(const char* text) { fputs(text, out); }
void myosu_put_number(long double value) { fprintf(out, "%.21Lg", value); }
void myosu_put_boolean(int value) { fputs(value ? "true" : "false", out); }

static void put_digits(unsigned __int128 value) {
  if (value >= 10) put_digits(value / 10);
  fputc('0' + (int)(value % 10), out);
}

void myosu_put_integer(__int128 value) {
  if (value < 0) fputc('-', out);
  put_digits(value < 0 ? -(unsigned __int128)value : (unsigned __int128)value);
}

void myosu_put_text(const char* text) {
  if (text == NULL) {
    fputs("null", out);
    return;
  }
  fputc('"', out);
  for (; *text != '\0'; ++text) {
    const unsigned char c = (unsigned char)*text;
    fprintf(out, c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
  }
  fputc('"', out);
}

void myosu_put_letter(char letter) {
  const char text[] = {letter, 0};
  myosu_put_text(text);
}

// A design's answer lists the results of its calls, and it has glue that says so.
extern const int myosu_is_design;

static void run_case(void) {
  rows = (long)myosu_integer();
  rows_with_columns = (long)myosu_integer();
  columns = (long*)calloc(rows_with_columns + 1, sizeof *columns);
  for (long i = 0; i < rows_with_columns; ++i) columns[i] = (long)myosu_integer();
  const long calls = (long)myosu_integer();
  for (long i = 0; i < calls; ++i) {
    if (myosu_is_design) myosu_put(i == 0 ? "[" : ",");
    method = myosu_text();
    myosu_word();  // the number of its arguments
    myosu_call();
    free(method);
  }
  myosu_put(myosu_is_design ? "]\n" : "\n");
  free(columns);
}

int __wrap_main(int argc, char** argv) {
  in = fopen(argv[argc - 2], "rb");
  out = fopen(argv[argc - 1], "wb");
  // The first word says what to show, which the glue knows already.
  while (myosu_word()[0] != '\0') {
    run_case();
    fflush(out);
  }
  return 0;
}

#ifdef __cplusplus
}
#endif
