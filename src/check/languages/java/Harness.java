package myosu;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/**
 * Makes the calls of each case on a new object: Harness METHOD CLASS... CALLS RESULTS. For a design,
 * METHOD is "new".
 */
public final class Harness {
  private static final String SHOW_BOTH = "2";

  private static InputStream in;
  private static Nodes lastNodes;

  private static String word() throws IOException {
    StringBuilder word = new StringBuilder();
    for (int c = in.read(); c > ' '; c = in.read()) word.append((char) c);
    return word.toString();
  }

  private static Object readNodes(Class<?> type, int size) throws IOException, ReflectiveOperationException {
    if (size < 0) return lastNodes.find(Integer.parseInt(word()));
    Integer[] values = new Integer[size];
    for (int i = 0; i < size; i++) {
      String word = word();
      if (!word.equals("null")) values[i] = Integer.valueOf(word);
    }
    lastNodes = new Nodes(type);
    return lastNodes.build(values);
  }

  private static Object read(Type type) throws IOException, ReflectiveOperationException {
    String word = word();
    if (type == int.class || type == Integer.class) return Integer.valueOf(word);
    if (type == long.class || type == Long.class) return Long.valueOf(word);
    if (type == short.class || type == Short.class) return Short.valueOf(word);
    if (type == byte.class || type == Byte.class) return Byte.valueOf(word);
    if (type == double.class || type == Double.class) return Double.valueOf(word);
    if (type == float.class || type == Float.class) return Float.valueOf(word);
    if (type == java.math.BigInteger.class) return new java.math.BigInteger(word);
    if (type == java.math.BigDecimal.class) return new java.math.BigDecimal(word);
    if (type == boolean.class || type == Boolean.class) return !word.equals("0");
    int size = Integer.parseInt(word);
    if (type == String.class || type == char.class || type == Character.class) {
      byte[] bytes = new byte[size];
      for (int i = 0; i < size; i++) bytes[i] = (byte) in.read();
      String text = new String(bytes, "UTF-8");
      return type == String.class ? text : (Object) text.charAt(0);
    }
    if (type instanceof ParameterizedType) {
      java.util.List<Object> list = new java.util.ArrayList<>();
      while (list.size() < size) list.add(read(((ParameterizedType) type).getActualTypeArguments()[0]));
      return list;
    }
    if (type instanceof Class && Nodes.isNode((Class<?>) type)) return readNodes((Class<?>) type, size);
    Class<?> item = ((Class<?>) type).getComponentType();
    Object array = Array.newInstance(item, size);
    for (int i = 0; i < size; i++) Array.set(array, i, read(item));
    return array;
  }

  private static StringBuilder write(Object value, StringBuilder out) throws ReflectiveOperationException {
    if (value != null && Nodes.isNode(value.getClass())) value = new Nodes(value.getClass()).asList(value);
    if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
    if (value instanceof CharSequence || value instanceof Character) {
      out.append('"');
      for (char c : value.toString().toCharArray()) {
        out.append(c < ' ' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : c);
      }
      return out.append('"');
    }
    if (value == null || !value.getClass().isArray()) return out.append(value);
    out.append('[');
    for (int i = 0; i < Array.getLength(value); i++) write(Array.get(value, i), out.append(i > 0 ? "," : ""));
    return out.append(']');
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> make = inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    make.setAccessible(true);
    return inner ? make.newInstance(create(type.getEnclosingClass())) : make.newInstance();
  }

  /** A public one comes before a helper of the same name. Null if there is none. */
  private static <T extends Executable> T among(T[] all, String name, int parameters) {
    T found = null;
    for (T one : all) {
      boolean fits = (one instanceof Constructor || one.getName().equals(name)) && one.getParameterCount() == parameters;
      if (fits && !one.isSynthetic() && (found == null || Modifier.isPublic(one.getModifiers()))) found = one;
    }
    if (found != null) found.setAccessible(true);
    return found;
  }

  private static Executable find(String[] args, Object owner, String name, int parameters) throws ReflectiveOperationException {
    Executable found = null;
    for (Class<?> type = owner == null ? null : owner.getClass(); found == null && type != null; type = type.getSuperclass()) {
      found = among(type.getDeclaredMethods(), name, parameters);
    }
    for (int i = 1; owner == null && found == null && i < args.length - 2; i++) {
      Class<?> type = Class.forName(args[i], false, Harness.class.getClassLoader());
      if (!args[0].equals("new")) {
        found = among(type.getDeclaredMethods(), name, parameters);
      } else if (type.getSimpleName().equals(name)) {
        found = among(type.getDeclaredConstructors(), name, parameters);
      }
    }
    if (found == null) throw new NoSuchMethodException("no " + name + "() takes " + parameters + " arguments");
    return found;
  }

  private static Object[] readArguments(Executable callee) throws IOException, ReflectiveOperationException {
    Type[] types = callee.getGenericParameterTypes();
    Object[] values = new Object[types.length];
    for (int i = 0; i < values.length; i++) values[i] = read(types[i]);
    return values;
  }

  private static StringBuilder runDesign(String[] args, int calls) throws IOException, ReflectiveOperationException {
    java.util.Map<String, Executable> known = new java.util.HashMap<>();
    StringBuilder results = new StringBuilder("[null");
    Object owner = null;
    for (int i = 0; i < calls; i++) {
      String name = (String) read(String.class);
      int parameters = Integer.parseInt(word());
      if (!known.containsKey(name)) known.put(name, find(args, owner, name, parameters));
      Executable callee = known.get(name);
      if (i == 0) {
        owner = ((Constructor<?>) callee).newInstance(readArguments(callee));
      } else {
        write(((Method) callee).invoke(owner, readArguments(callee)), results.append(','));
      }
    }
    return results.append(']');
  }

  private static StringBuilder runMethod(String[] args, String show) throws IOException, ReflectiveOperationException {
    read(String.class); // the name that the reference gives it
    Method method = (Method) find(args, null, args[0], Integer.parseInt(word()));
    Object[] values = readArguments(method);
    Object owner = Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
    Object result = method.invoke(owner, values);
    if (show.equals(SHOW_BOTH)) result = new Object[] {result, values[0]};
    // A method with no result changes its first argument in place.
    return write(method.getReturnType() == void.class ? values[0] : result, new StringBuilder());
  }

  public static void main(String[] args) throws Throwable {
    in = new BufferedInputStream(new FileInputStream(args[args.length - 2]));
    PrintStream out = new PrintStream(args[args.length - 1], "UTF-8");
    for (String show = word(); !show.isEmpty(); show = word()) {
      word(); // the shape of the result, which only C needs
      read(int[].class);
      int calls = Integer.parseInt(word());
      try {
        out.println(args[0].equals("new") ? runDesign(args, calls) : runMethod(args, show));
        out.flush();
      } catch (InvocationTargetException error) {
        throw error.getCause();
      }
    }
    in.close();
    out.close();
  }
}
