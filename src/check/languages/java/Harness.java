package myosu;

import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/** Calls a method on a new object for each call: Harness METHOD CLASS... CALLS RESULTS. */
public final class Harness {
  private static InputStream in;

  private static String word() throws IOException {
    StringBuilder word = new StringBuilder();
    for (int c = in.read(); c > ' '; c = in.read()) word.append((char) c);
    return word.toString();
  }

  private static Object read(Type type) throws IOException {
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
    Class<?> item = ((Class<?>) type).getComponentType();
    Object array = Array.newInstance(item, size);
    for (int i = 0; i < size; i++) Array.set(array, i, read(item));
    return array;
  }

  private static StringBuilder write(Object value, StringBuilder out) {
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

  private static Method find(String[] args, int parameters) throws ReflectiveOperationException {
    for (int i = 1; i < args.length - 2; i++) {
      for (Method method : Class.forName(args[i], false, Harness.class.getClassLoader()).getDeclaredMethods()) {
        if (method.getName().equals(args[0]) && method.getParameterCount() == parameters) return method;
      }
    }
    throw new NoSuchMethodException("no " + args[0] + "() takes " + parameters + " arguments");
  }

  public static void main(String[] args) throws Throwable {
    in = new BufferedInputStream(new FileInputStream(args[args.length - 2]));
    PrintStream out = new PrintStream(args[args.length - 1], "UTF-8");
    for (String count = word(); !count.isEmpty(); count = word()) {
      Object[] values = new Object[Integer.parseInt(count)];
      Method method = find(args, values.length);
      method.setAccessible(true);
      word(); // the shape of the result, which only C needs
      word();
      for (int i = 0; i < values.length; i++) values[i] = read(method.getGenericParameterTypes()[i]);
      try {
        Object owner = Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
        Object result = method.invoke(owner, values);
        // A method with no result changes its first argument in place.
        out.println(write(method.getReturnType() == void.class ? values[0] : result, new StringBuilder()));
        out.flush();
      } catch (InvocationTargetException error) {
        throw error.getCause();
      }
    }
    in.close();
    out.close();
  }
}
