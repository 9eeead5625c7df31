package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.lang.annotation.Repeatable;
import jvmlab.vm.Copies;

/** Something that annotations can stand on. */
public interface AnnotatedElement {
    Annotation[] getDeclaredAnnotations();

    default Annotation[] getAnnotations() { return getDeclaredAnnotations(); }

    default<A extends Annotation> A getAnnotation(Class<A> type) { return Annotations.select(getAnnotations(), type); }

    default<A extends Annotation> A getDeclaredAnnotation(Class<A> type) {
        return Annotations.select(getDeclaredAnnotations(), type);
    }

    default boolean isAnnotationPresent(Class<? extends Annotation> type) { return getAnnotation(type) != null; }

    /** Also looks inside the container of a repeated annotation. */
    @SuppressWarnings("unchecked")
    default<A extends Annotation> A[] getAnnotationsByType(Class<A> type) {
        Repeatable repeatable = type.getAnnotation(Repeatable.class);
        Annotation container = repeatable == null ? null : getAnnotation(repeatable.value());
        if (container != null) return (A[]) ((AnnotationValues) Proxy.getInvocationHandler(container)).valueOf("value");
        A[] none = (A[]) Array.newInstance(type, 0);
        return isAnnotationPresent(type) ? Copies.with(none, getAnnotation(type)) : none;
    }
}
