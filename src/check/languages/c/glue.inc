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
void myosu_call(long, long, long);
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
  static void myosu_show(char myosu_value) {
    const char myosu_letter[] = {myosu_value, 0};
    myosu_put_text(myosu_letter);
  }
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

template <class MyosuResult>
struct MyosuReturn {
  template <class MyosuFunction, class... MyosuRead>
  static void myosu_go(MyosuFunction myosu_function, MyosuRead&... myosu_read) {
    MyosuValue<MyosuResult>::myosu_show(myosu_function(myosu_read...));
  }
};
// A function with no result changes its first argument in place.
template <>
struct MyosuReturn<void> {
  template <class MyosuFunction, class MyosuFirst, class... MyosuRead>
  static void myosu_go(MyosuFunction myosu_function, MyosuFirst& myosu_first, MyosuRead&... myosu_read) {
    myosu_function(myosu_first, myosu_read...);
    MyosuValue<MyosuFirst>::myosu_show(myosu_first);
  }
};

// Reads one argument at a time, in order, and then makes the call.
template <class MyosuResult, class... MyosuRest>
struct MyosuCaller : MyosuReturn<MyosuResult> {};
template <class MyosuResult, class MyosuNext, class... MyosuRest>
struct MyosuCaller<MyosuResult, MyosuNext, MyosuRest...> {
  template <class MyosuFunction, class... MyosuRead>
  static void myosu_go(MyosuFunction myosu_function, MyosuRead&... myosu_read) {
    auto myosu_next = MyosuValue<MyosuNext>::myosu_get();
    MyosuCaller<MyosuResult, MyosuRest...>::myosu_go(myosu_function, myosu_read..., myosu_next);
  }
};

// Each call gets a new object.
template <class MyosuResult, class MyosuOwner, class MyosuMember>
struct MyosuMethod {
  MyosuMember myosu_member;
  template <class... MyosuRead>
  MyosuResult operator()(MyosuRead&... myosu_read) const {
    return ((new MyosuOwner())->*myosu_member)(myosu_read...);
  }
};

// MYOSU_PARAMETERS lists a type for each argument, which picks the right one among overloads.
template <MYOSU_TYPE_NAMES class MyosuResult>
void myosu_invoke(MyosuResult (*myosu_function)(MYOSU_PARAMETERS)) {
  MyosuCaller<MyosuResult, MYOSU_PARAMETERS>::myosu_go(myosu_function);
}
template <MYOSU_TYPE_NAMES class MyosuResult, class MyosuOwner>
void myosu_invoke(MyosuResult (MyosuOwner::*myosu_member)(MYOSU_PARAMETERS)) {
  MyosuCaller<MyosuResult, MYOSU_PARAMETERS>::myosu_go(
      MyosuMethod<MyosuResult, MyosuOwner, decltype(myosu_member)>{myosu_member});
}
template <MYOSU_TYPE_NAMES class MyosuResult, class MyosuOwner>
void myosu_invoke(MyosuResult (MyosuOwner::*myosu_member)(MYOSU_PARAMETERS) const) {
  MyosuCaller<MyosuResult, MYOSU_PARAMETERS>::myosu_go(
      MyosuMethod<MyosuResult, MyosuOwner, decltype(myosu_member)>{myosu_member});
}
void myosu_call(long, long, long) { myosu_invoke(MYOSU_ENTRY); }
#endif
