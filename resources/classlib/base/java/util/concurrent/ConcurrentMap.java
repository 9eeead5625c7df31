package java.util.concurrent;

import java.util.Map;

/** A map whose compound operations, such as putIfAbsent and merge, are atomic. */
public interface ConcurrentMap<K, V> extends Map<K, V> {}
