package java.lang.reflect;

import java.lang.annotation.Annotation;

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
    default<A extends Annotation> A[] getAnnotationsByType(Class<A> type) {
        return Annotations.selectRepeated(getAnnotations(), type);
    }

    default<A extends Annotation> A[] getDeclaredAnnotationsByType(Class<A> type) {
        return Annotations.selectRepeated(getDeclaredAnnotations(), type);
    }
}
