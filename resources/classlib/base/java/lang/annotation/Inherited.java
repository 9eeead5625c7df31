package java.lang.annotation;

/** Lets subclasses inherit an annotation. */
@Target(ElementType.ANNOTATION_TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Inherited {}
