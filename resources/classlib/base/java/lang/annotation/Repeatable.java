package java.lang.annotation;

/** Lets an annotation stand several times in one place, gathered in a container annotation. */
@Target(ElementType.ANNOTATION_TYPE)
@Retention(RetentionPolicy.RUNTIME)
public @interface Repeatable {
    Class<? extends Annotation> value();
}
