package java.lang.annotation;

/** Puts an annotation in the documentation of what it marks. */
@Target(ElementType.ANNOTATION_TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Documented {}
