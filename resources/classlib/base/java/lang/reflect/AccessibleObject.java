package java.lang.reflect;

import java.lang.annotation.Annotation;
import jvmlab.vm.Classes;
import jvmlab.vm.Members;
import jvmlab.vm.Sandbox;
import jvmlab.vm.Traits;

/** What fields, methods and constructors share: where they are declared, and the check of who may use them. */
public class AccessibleObject implements AnnotatedElement {
    final Class<?> owner;
    final int kind;
    final int index;
    final String name;
    final int modifiers;
    boolean accessible;

    AccessibleObject(Class<?> owner, int kind, int index) {
        this.owner = owner;
        this.kind = kind;
        this.index = index;
        name = Members.name(owner, kind, index);
        modifiers = Members.modifiers(owner, kind, index);
    }

    final String descriptor() { return Members.descriptor(owner, kind, index); }

    public boolean isAccessible() { return accessible; }

    public void setAccessible(boolean flag) { setAccessibleFor(Classes.caller(), flag); }

    private void setAccessibleFor(Class<?> caller, boolean flag) {
        if (Sandbox.manager != null) Sandbox.checkSetAccessible(caller);
        if (flag && isEncapsulatedFrom(caller)) {
            String what = kind == Members.FIELD ? "field " : "";
            throw new InaccessibleObjectException("Unable to make " + what + this
                    + " accessible: " + owner.getModule() + " does not \"opens " + owner.getPackageName()
                    + "\" to " + caller.getModule());
        }
        accessible = flag;
    }

    public static void setAccessible(AccessibleObject[] members, boolean flag) {
        for (AccessibleObject member : members) member.setAccessibleFor(Classes.caller(), flag);
    }

    public final boolean canAccess(Object holder) {
        return accessible || Classes.caller() == owner || isVisibleTo(Classes.caller());
    }

    public final boolean trySetAccessible() {
        if (Sandbox.manager != null) Sandbox.checkSetAccessible(Classes.caller());
        return accessible = accessible || !isEncapsulatedFrom(Classes.caller());
    }

    /** From JDK 17 the library's private parts are closed to programs, but for sun.misc and what --add-opens names. */
    private boolean isEncapsulatedFrom(Class<?> caller) {
        if (!Classes.isOfLibrary(owner) || Classes.isOfLibrary(caller)
                || Modifier.isPublic(modifiers & owner.getModifiers()))
            return false;
        return Traits.isOn("library.strongEncapsulation")
                && !owner.getModule().isOpen(owner.getPackageName(), caller.getModule());
    }

    final void checkAccess(Class<?> caller) throws IllegalAccessException {
        if (accessible || caller == owner || isVisibleTo(caller)) return;
        String module = owner.getClassLoader() == null && Traits.isOn("library.strongEncapsulation")
                ? " (in module java.base)"
                : "";
        throw new IllegalAccessException(Traits.message("library.illegalAccessMessage", caller.getName(),
                owner.getName() + module, Modifier.toString(modifiers)));
    }

    private boolean isVisibleTo(Class<?> caller) {
        if (Modifier.isPrivate(modifiers)) return owner.isNestmateOf(caller);
        if (caller.getClassLoader() == owner.getClassLoader() && caller.getPackageName().equals(owner.getPackageName()))
            return true;
        if ((owner.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) == 0) return false;
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers) && owner.isAssignableFrom(caller);
    }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return Annotations.declared(owner, kind, index);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof AccessibleObject)) return false;
        AccessibleObject member = (AccessibleObject) other;
        return owner == member.owner && kind == member.kind && index == member.index;
    }

    @Override
    public int hashCode() {
        return owner.getName().hashCode() ^ name.hashCode();
    }
}
