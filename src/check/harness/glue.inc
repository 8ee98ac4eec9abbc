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
void* myosu_allocate(long);
char* myosu_text(void);
void myosu_put(const char*);
void myosu_put_number(long double);
void myosu_put_text(const char*);
void myosu_call(long, long, long);
#ifdef __cplusplus
}

template <class Myosu, class = void>
struct MyosuValue {
  static Myosu myosu_get() { return static_cast<Myosu>(myosu_number()); }
  static void myosu_show(Myosu myosu_value) { myosu_put_number(myosu_value); }
};
template <>
struct MyosuValue<bool> {
  static bool myosu_get() { return myosu_number() != 0; }
  static void myosu_show(bool myosu_value) { myosu_put(myosu_value ? "true" : "false"); }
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
    Myosu myosu_list(static_cast<unsigned long>(myosu_number()));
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

// Reads one argument at a time, in order, and then makes the call.
template <class... MyosuRest>
struct MyosuCaller {
  template <class MyosuResult, class MyosuFunction, class... MyosuRead>
  static void myosu_go(MyosuFunction myosu_function, MyosuRead&... myosu_read) {
    MyosuValue<MyosuResult>::myosu_show(myosu_function(myosu_read...));
  }
};
template <class MyosuNext, class... MyosuRest>
struct MyosuCaller<MyosuNext, MyosuRest...> {
  template <class MyosuResult, class MyosuFunction, class... MyosuRead>
  static void myosu_go(MyosuFunction myosu_function, MyosuRead&... myosu_read) {
    auto myosu_next = MyosuValue<MyosuNext>::myosu_get();
    MyosuCaller<MyosuRest...>::template myosu_go<MyosuResult>(myosu_function, myosu_read..., myosu_next);
  }
};
// MYOSU_PARAMETERS lists a type for each argument, which picks the right one among overloads.
template <MYOSU_TYPE_NAMES class MyosuResult>
void myosu_invoke(MyosuResult (*myosu_function)(MYOSU_PARAMETERS)) {
  MyosuCaller<MYOSU_PARAMETERS>::template myosu_go<MyosuResult>(myosu_function);
}
void myosu_call(long, long, long) { myosu_invoke(::solution); }
#endif
