package java.lang.annotation;

/** Says where an annotation may stand. */
@Target(ElementType.ANNOTATION_TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Target {
    ElementType[] value();
}
