package java.lang.annotation;

/** Marks a constant that native code uses. */
@Target(ElementType.FIELD)
@Retention(RetentionPolicy.SOURCE)
public @interface Native {}
