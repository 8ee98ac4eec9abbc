package myosu;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** LeetCode's linked lists and binary trees. Their classes are compiled with the program. */
public final class Nodes {
  private final Class<?> type;
  private final Field value;
  private final Field[] links;
  private final List<Object> made = new ArrayList<>();

  public static boolean isNode(Class<?> type) {
    return type.getName().endsWith("ListNode") || type.getName().endsWith("TreeNode");
  }

  public Nodes(Class<?> type) throws ReflectiveOperationException {
    this.type = type;
    value = field("val");
    links = type.getName().endsWith("ListNode") ? new Field[] {field("next")} : new Field[] {field("left"), field("right")};
  }

  private Field field(String name) throws ReflectiveOperationException {
    Field field = type.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  /** The values come level by level, with null for a missing child. */
  public Object build(Integer[] values) throws ReflectiveOperationException {
    Constructor<?> make = type.getDeclaredConstructor(int.class);
    make.setAccessible(true);
    for (int place = 0; place < values.length; place++) {
      if (values[place] == null) continue;
      Object node = make.newInstance(values[place]);
      if (place > 0) links[(place - 1) % links.length].set(made.get((place - 1) / links.length), node);
      made.add(node);
    }
    return made.isEmpty() ? null : made.get(0);
  }

  /** Among those that it has built. */
  public Object find(int wanted) throws ReflectiveOperationException {
    for (Object node : made) {
      if (value.getInt(node) == wanted) return node;
    }
    return null;
  }

  /**
   * A subtree may be shared, so only a node that meets its own ancestor shows a cycle. Each is
   * compared with the ancestor at the last depth that is a power of two, as in Brent's method.
   */
  public Object asList(Object root) throws ReflectiveOperationException {
    List<Object[]> visits = new ArrayList<>();
    List<Object> values = new ArrayList<>();
    visits.add(new Object[] {root, null, 0});
    for (int i = 0; i < visits.size(); i++) {
      Object[] visit = visits.set(i, null);
      Object node = visit[0];
      int depth = (Integer) visit[2];
      values.add(node == null ? null : value.get(node));
      if (node == null) continue;
      if (node == visit[1]) return "a cycle of nodes";
      Object above = (depth & (depth - 1)) == 0 ? node : visit[1];
      for (Field link : links) visits.add(new Object[] {link.get(node), above, depth + 1});
    }
    while (values.get(values.size() - 1) == null) values.remove(values.size() - 1);
    return values;
  }
}
