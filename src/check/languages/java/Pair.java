class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  Pair(K key, V value) {
    super(key, value);
  }

  @Override
  public int hashCode() {
    return 31 * java.util.Objects.hashCode(getKey()) + java.util.Objects.hashCode(getValue());
  }
}
