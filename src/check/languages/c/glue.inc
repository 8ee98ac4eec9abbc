// Follows the user's C or C++ in the same translation unit. It includes no header and prefixes its
// names, because learners name globals `map` or `visit`, and redefine `int`.
#undef int
#undef long
#undef double
#undef push_back
#ifdef __cplusplus
extern "C" {
#endif
long double myosu_number(void);
__int128 myosu_integer(void);
void* myosu_allocate(long);
char* myosu_text(void);
void myosu_put(const char*);
void myosu_put_number(long double);
void myosu_put_integer(__int128);
void myosu_put_boolean(int);
void myosu_put_text(const char*);
void myosu_put_letter(char);
void* myosu_nodes(void* (*)(void), long, long, long, long);
void myosu_put_nodes(void*, long, long, long);
int myosu_calls(const char*);
long myosu_rows(void);
long myosu_columns(long);
void myosu_call(void);
extern const int myosu_is_design;
#define MYOSU_LIST(node) __builtin_offsetof(node, val), __builtin_offsetof(node, next), -1
#define MYOSU_TREE(node) \
  __builtin_offsetof(node, val), __builtin_offsetof(node, left), __builtin_offsetof(node, right)
#ifndef __cplusplus
#define MYOSU_GET(value) \
  _Generic(value, float: myosu_number, double: myosu_number, long double: myosu_number, \
           default: myosu_integer)()
#define MYOSU_PUT(value) \
  _Generic(value, float: myosu_put_number, double: myosu_put_number, long double: myosu_put_number, \
           _Bool: myosu_put_boolean, default: myosu_put_integer)(value)
#else
}

template <class Myosu, class = void>
struct MyosuValue {
  static bool myosu_whole() { return static_cast<Myosu>(0.5) == 0; }
  static Myosu myosu_get() {
    return myosu_whole() ? static_cast<Myosu>(myosu_integer()) : static_cast<Myosu>(myosu_number());
  }
  static void myosu_show(Myosu myosu_value) {
    myosu_whole() ? myosu_put_integer(myosu_value) : myosu_put_number(myosu_value);
  }
};
template <>
struct MyosuValue<bool> {
  static bool myosu_get() { return myosu_number() != 0; }
  static void myosu_show(bool myosu_value) { myosu_put_boolean(myosu_value); }
};
template <>
struct MyosuValue<char> {
  static char myosu_get() { return myosu_text()[0]; }
  static void myosu_show(char myosu_value) { myosu_put_letter(myosu_value); }
};
template <>
struct MyosuValue<const char*> {
  static const char* myosu_get() { return myosu_text(); }
  static void myosu_show(const char* myosu_value) { myosu_put_text(myosu_value); }
};
template <class Myosu>
struct MyosuValue<Myosu&> : MyosuValue<Myosu> {};
template <class Myosu>
struct MyosuValue<const Myosu&> : MyosuValue<Myosu> {};

template <class Myosu>
void* myosu_new_node() { return new Myosu(0); }
template <class Myosu>
struct MyosuValue<Myosu*, decltype(void(&Myosu::next))> {
  static Myosu* myosu_get() {
    return static_cast<Myosu*>(myosu_nodes(myosu_new_node<Myosu>, 0, MYOSU_LIST(Myosu)));
  }
  static void myosu_show(Myosu* myosu_head) { myosu_put_nodes(myosu_head, MYOSU_LIST(Myosu)); }
};
template <class Myosu>
struct MyosuValue<Myosu*, decltype(void(&Myosu::left))> {
  static Myosu* myosu_get() {
    return static_cast<Myosu*>(myosu_nodes(myosu_new_node<Myosu>, 0, MYOSU_TREE(Myosu)));
  }
  static void myosu_show(Myosu* myosu_root) { myosu_put_nodes(myosu_root, MYOSU_TREE(Myosu)); }
};

// A list, unless it has c_str().
template <class Myosu, class = void>
struct MyosuSequence {
  using MyosuItem = MyosuValue<typename Myosu::value_type>;
  static Myosu myosu_get() {
    Myosu myosu_list(static_cast<unsigned long>(myosu_integer()));
    for (auto&& myosu_item : myosu_list) myosu_item = MyosuItem::myosu_get();
    return myosu_list;
  }
  static void myosu_show(const Myosu& myosu_list) {
    const char* myosu_comma = "";
    myosu_put("[");
    for (const auto& myosu_item : myosu_list) {
      myosu_put(myosu_comma);
      MyosuItem::myosu_show(myosu_item);
      myosu_comma = ",";
    }
    myosu_put("]");
  }
};
template <class Myosu>
struct MyosuSequence<Myosu, decltype(void(Myosu().c_str()))> {
  static Myosu myosu_get() { return myosu_text(); }
  static void myosu_show(const Myosu& myosu_value) { myosu_put_text(myosu_value.c_str()); }
};
template <class Myosu>
struct MyosuValue<Myosu, decltype(void(sizeof(typename Myosu::value_type)))> : MyosuSequence<Myosu> {};

// These make a call and show what the judge would.
template <class Myosu>
struct MyosuShowResult {
  using MyosuResult = Myosu;
  template <class MyosuFunction, class... MyosuRead>
  static void myosu_go(MyosuFunction myosu_function, MyosuRead&... myosu_read) {
    MyosuValue<Myosu>::myosu_show(myosu_function(myosu_read...));
  }
};
template <>
struct MyosuShowResult<void> {
  using MyosuResult = void;
  template <class MyosuFunction, class... MyosuRead>
  static void myosu_go(MyosuFunction myosu_function, MyosuRead&... myosu_read) {
    myosu_function(myosu_read...);
    myosu_put("null");
  }
};
template <class Myosu>
struct MyosuShowAnswer : MyosuShowResult<Myosu> {};
// A function with no result changes its first argument in place.
template <>
struct MyosuShowAnswer<void> {
  using MyosuResult = void;
  template <class MyosuFunction, class MyosuFirst, class... MyosuRead>
  static void myosu_go(MyosuFunction myosu_function, MyosuFirst& myosu_first, MyosuRead&... myosu_read) {
    myosu_function(myosu_first, myosu_read...);
    MyosuValue<MyosuFirst>::myosu_show(myosu_first);
  }
};
template <class Myosu>
struct MyosuShowBoth {
  using MyosuResult = Myosu;
  template <class MyosuFunction, class MyosuFirst, class... MyosuRead>
  static void myosu_go(MyosuFunction myosu_function, MyosuFirst& myosu_first, MyosuRead&... myosu_read) {
    myosu_put("[");
    MyosuShowResult<Myosu>::myosu_go(myosu_function, myosu_first, myosu_read...);
    myosu_put(",");
    MyosuValue<MyosuFirst>::myosu_show(myosu_first);
    myosu_put("]");
  }
};

// Reads one argument at a time, in order, and then makes the call.
template <class MyosuShow, class... MyosuRest>
struct MyosuCaller : MyosuShow {};
template <class MyosuShow, class MyosuNext, class... MyosuRest>
struct MyosuCaller<MyosuShow, MyosuNext, MyosuRest...> {
  using MyosuResult = typename MyosuShow::MyosuResult;
  template <class MyosuFunction, class... MyosuRead>
  static void myosu_go(MyosuFunction myosu_function, MyosuRead&... myosu_read) {
    auto myosu_next = MyosuValue<MyosuNext>::myosu_get();
    MyosuCaller<MyosuShow, MyosuRest...>::myosu_go(myosu_function, myosu_read..., myosu_next);
  }
};
#endif
