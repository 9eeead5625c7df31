package java.lang.reflect;

import java.lang.annotation.Annotation;
import jvmlab.vm.Descriptors;
import jvmlab.vm.Members;

/** One component of a record. */
public final class RecordComponent implements AnnotatedElement {
    private final Class<?> owner;
    private final int index;

    RecordComponent(Class<?> owner, int index) {
        this.owner = owner;
        this.index = index;
    }

    public Class<?> getDeclaringRecord() { return owner; }

    public String getName() { return Members.name(owner, Members.COMPONENT, index); }

    public Class<?> getType() { return Descriptors.type(Members.descriptor(owner, Members.COMPONENT, index), owner); }

    public Method getAccessor() {
        return new Method(owner, Members.indexOfMethod(owner, getName(), "()" + getType().descriptorString()));
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return Annotations.declared(owner, Members.COMPONENT, index);
    }

    @Override
    public String toString() {
        return getType().getTypeName() + ' ' + getName();
    }
}
