package jvmlab.util;

import java.util.AbstractMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A map whose compound operations hold its monitor from their first step to their last. */
public abstract class AtomicMap<K, V> extends AbstractMap<K, V> {
    public synchronized boolean containsValue(Object value) { return super.containsValue(value); }

    public synchronized void putAll(Map<? extends K, ? extends V> others) { super.putAll(others); }

    public synchronized V getOrDefault(Object key, V fallback) { return super.getOrDefault(key, fallback); }

    public synchronized V putIfAbsent(K key, V value) { return super.putIfAbsent(key, value); }

    public synchronized boolean remove(Object key, Object value) { return super.remove(key, value); }

    public synchronized V replace(K key, V value) { return super.replace(key, value); }

    public synchronized boolean replace(K key, V expected, V value) { return super.replace(key, expected, value); }

    public synchronized void replaceAll(BiFunction<? super K, ? super V, ? extends V> change) {
        super.replaceAll(change);
    }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        return super.computeIfAbsent(key, make);
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return super.computeIfPresent(key, change);
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        return super.compute(key, change);
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        return super.merge(key, value, combine);
    }
}
