package java.lang;

import java.io.InputStream;
import java.io.Serializable;
import java.lang.annotation.Annotation;
import java.lang.invoke.TypeDescriptor;
import java.lang.reflect.Annotations;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Reflection;
import java.lang.reflect.Signature;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.net.URL;
import java.security.ProtectionDomain;
import java.util.Map;
import jvmlab.vm.Checks;
import jvmlab.vm.ClassNotes;
import jvmlab.vm.Classes;
import jvmlab.vm.Copies;
import jvmlab.vm.Members;
import jvmlab.vm.Resources;
import jvmlab.vm.Sandbox;

/**
 * A class's mirror: the heap object that stands for its metadata, and that holds its static fields. A mirror keeps its
 * loader alive and the loader keeps all its mirrors alive, so classes are unloaded a whole loader at a time.
 */
public final class Class<T> implements Serializable, Type, GenericDeclaration, TypeDescriptor {
    // The VM sets these three.
    private int id;
    private ClassLoader classLoader;
    Class<?> nextInLoader;

    private String name;
    private T[] enumConstants;
    private ClassNotes notes;
    private ProtectionDomain protectionDomain;
    /** What ClassValue has computed for this class. */
    Map<Object, Object> classValueMap;

    private Class() {}

    static native <T> Class<T> primitive(char descriptor);

    /** Loads the class through the caller's loader, and initializes it. */
    public static Class<?> forName(String name) throws ClassNotFoundException {
        Class<?> caller = Classes.caller();
        return loadFor(caller, name, true, caller.getClassLoader());
    }

    public static Class<?> forName(String name, boolean initialize, ClassLoader loader) throws ClassNotFoundException {
        return loadFor(Classes.caller(), name, initialize, loader);
    }

    /** Libraries ask for a class by name to learn which JDK runs them, so they get this JDK's answer. */
    private static Class<?> loadFor(Class<?> caller, String name, boolean initialize, ClassLoader loader)
            throws ClassNotFoundException {
        Class<?> found = load(name, false, loader);
        if (!Classes.isOfLibrary(caller) && Classes.isAbsentFromJdk(found)) throw new ClassNotFoundException(name);
        if (Sandbox.manager != null) Sandbox.checkPackage(caller, found);
        if (initialize) Classes.initialize(found);
        return found;
    }

    static Class<?> load(String name, boolean initialize, ClassLoader loader) throws ClassNotFoundException {
        Class<?> found = name.indexOf('/') >= 0 ? null
                : name.indexOf('[') == 0        ? findArray(name, loader)
                                                : find(name, loader);
        if (found == null) {
            String shown = loader == null ? name.replace('.', '/') : name;
            throw new ClassNotFoundException(Classes.notFoundMessage(name, shown));
        }
        if (initialize) Classes.initialize(found);
        return found;
    }

    private static Class<?> find(String name, ClassLoader loader) throws ClassNotFoundException {
        if (loader == null) return Classes.findInLibrary(name);
        Class<?> found = Classes.findLoaded(loader, name);
        if (found != null) return found;
        found = loader.loadClass(name);
        if (found == null || !found.getName().equals(name)) return null;
        loader.recordInitiated(found);
        return found;
    }

    private static Class<?> findArray(String name, ClassLoader loader) throws ClassNotFoundException {
        Class<?> component = null;
        if (name.startsWith("[[")) {
            component = findArray(name.substring(1), loader);
        } else if (name.startsWith("[L") && name.endsWith(";")) {
            component = find(name.substring(2, name.length() - 1), loader);
        } else if (name.length() == 2 && "ZBCSIJFD".indexOf(name.charAt(1)) >= 0) {
            component = primitive(name.charAt(1));
        }
        return component == null ? null : component.arrayType();
    }

    public native boolean isInstance(Object object);

    public native boolean isAssignableFrom(Class<?> other);

    public native boolean isPrimitive();

    public native boolean isArray();

    private native boolean isCallSite();

    /** No loader can find a hidden class by name. A lambda's class is one. */
    public boolean isHidden() { return isCallSite() || classLoader instanceof HiddenClass && !isArray(); }

    public native int getModifiers();

    public native Class<? super T> getSuperclass();

    public native Class<?>[] getInterfaces();

    public native Class<?> getComponentType();

    public native Class<?> arrayType();

    public native String descriptorString();

    public boolean desiredAssertionStatus() {
        AssertionRules rules = classLoader == null ? null : getClassLoader().ownAssertionRules();
        return rules == null ? assertsByFlags() : rules.enables(getName());
    }

    private native boolean assertsByFlags();

    private native String readName();

    ClassNotes notes() {
        // Not the class's own monitor, which a program may hold for long.
        synchronized (ClassNotes.class) {
            if (notes == null) notes = new ClassNotes();
            return notes;
        }
    }

    public String getName() {
        if (name == null) name = readName();
        return name;
    }

    /** Null for a class of the bootstrap loader, which is part of the VM and has no object. */
    public ClassLoader getClassLoader() {
        return classLoader instanceof HiddenClass ? classLoader.getParent() : classLoader;
    }

    void rename(String hiddenName) { name = hiddenName; }

    Class<T> inDomain(ProtectionDomain domain) {
        protectionDomain = domain;
        return this;
    }

    public ProtectionDomain getProtectionDomain() {
        if (Sandbox.manager != null) Sandbox.check(Classes.caller(), "getProtectionDomain");
        if (isArray()) return getComponentType().getProtectionDomain();
        if (protectionDomain == null) protectionDomain = LoaderRecords.of(getClassLoader()).domainOf(this);
        return protectionDomain;
    }

    public Object[] getSigners() { return null; }

    public boolean isInterface() { return Modifier.isInterface(getModifiers()); }

    public boolean isSynthetic() { return (getModifiers() & 0x1000) != 0; }

    public boolean isAnnotation() { return (getModifiers() & 0x2000) != 0; }

    public boolean isEnum() { return getSuperclass() == Enum.class; }

    public boolean isRecord() { return getSuperclass() == Record.class; }

    public boolean isSealed() { return getPermittedSubclasses() != null; }

    public Class<?>[] getPermittedSubclasses() {
        return Members.classList(this, Members.CLASS, 0, "PermittedSubclasses");
    }

    public Class<?> componentType() { return getComponentType(); }

    public boolean isAnonymousClass() { return Nesting.simpleName(this).isEmpty(); }

    public boolean isLocalClass() { return !isAnonymousClass() && !isMemberClass() && getEnclosingClass() != null; }

    public boolean isMemberClass() { return getDeclaringClass() != null; }

    public Class<?> getDeclaringClass() { return Nesting.declaringClass(this); }

    public Class<?> getEnclosingClass() { return Nesting.enclosingClass(this); }

    public Class<?>[] getDeclaredClasses() { return Nesting.memberClasses(this); }

    public Class<?>[] getClasses() {
        Class<?>[] found = new Class<?>[ 0 ];
        for (Class<?> owner = this; owner != null; owner = owner.getSuperclass()) {
            for (Class<?> member : owner.getDeclaredClasses()) {
                if (Modifier.isPublic(member.getModifiers())) found = Copies.with(found, member);
            }
        }
        return found;
    }

    public Class<?> getNestHost() {
        if (!(classLoader instanceof HiddenClass)) return Nesting.nestHost(this);
        HiddenClass holder = (HiddenClass) classLoader;
        return holder.isNestmate ? holder.patron.getNestHost() : this;
    }

    public Class<?>[] getNestMembers() {
        Class<?> host = getNestHost();
        Class<?>[] all = {host};
        Class<?>[] members = Members.classList(host, Members.CLASS, 0, "NestMembers");
        for (int i = 0; members != null && i < members.length; i++) all = Copies.with(all, members[i]);
        return all;
    }

    public boolean isNestmateOf(Class<?> other) { return getNestHost() == other.getNestHost(); }

    public String getSimpleName() {
        return isArray() ? getComponentType().getSimpleName() + "[]" : Nesting.simpleName(this);
    }

    @Override
    public String getTypeName() {
        return isArray() ? getComponentType().getTypeName() + "[]" : getName();
    }

    public String getCanonicalName() {
        Class<?> outer = isArray() ? getComponentType() : getDeclaringClass();
        if (outer == null) return isHidden() || getEnclosingClass() != null ? null : getName();
        String outerName = outer.getCanonicalName();
        return outerName == null ? null : isArray() ? outerName + "[]" : outerName + '.' + getSimpleName();
    }

    public String getPackageName() {
        if (isArray()) return getComponentType().getPackageName();
        return isPrimitive() ? "java.lang" : getName().substring(0, Math.max(0, getName().lastIndexOf('.')));
    }

    public Module getModule() {
        String home = Classes.isOfLibrary(this) ? Resources.homeOf(getPackageName(), "java.base") : null;
        return LoaderRecords.of(getClassLoader()).module(home);
    }

    public Package getPackage() {
        return isArray() || isPrimitive() ? null : LoaderRecords.of(getClassLoader()).packageOf(this);
    }

    @Override
    public String toString() {
        return isPrimitive() ? getName() : (isInterface() ? "interface " : "class ") + getName();
    }

    public String toGenericString() {
        if (isPrimitive()) return getName();
        if (isArray()) {
            Class<?> element = getComponentType();
            while (element.isArray()) element = element.getComponentType();
            String variables = element.isPrimitive() ? "" : Signature.of(element).variablesText();
            return element.getName() + variables + getTypeName().substring(element.getName().length());
        }
        String keywords = Modifier.toString(getModifiers() & ~Modifier.INTERFACE);
        String kind = isAnnotation() ? "@interface"
                : isInterface()      ? "interface"
                : isEnum()           ? "enum"
                : isRecord()         ? "record"
                                     : "class";
        return (keywords + ' ' + kind).trim() + ' ' + getName() + Signature.of(this).variablesText();
    }

    @SuppressWarnings("unchecked")
    public T cast(Object object) {
        if (object != null && !isInstance(object))
            throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
        return (T) object;
    }

    @SuppressWarnings("unchecked")
    public <U> Class<? extends U> asSubclass(Class<U> parent) {
        if (!parent.isAssignableFrom(this)) throw new ClassCastException(toString());
        return (Class<? extends U>) this;
    }

    public T[] getEnumConstants() { return isEnum() ? sharedEnumConstants().clone() : null; }

    @SuppressWarnings("unchecked")
    T[] sharedEnumConstants() {
        if (enumConstants == null && isEnum()) {
            Classes.initialize(this);
            int values = Members.indexOfMethod(this, "values", "()[" + descriptorString());
            enumConstants = (T[]) Members.invokeReference(this, values, false, null, new Object[0]);
        }
        return enumConstants;
    }

    public T newInstance() throws InstantiationException, IllegalAccessException {
        return Reflection.newInstance(this, Classes.caller());
    }

    public Field[] getDeclaredFields() {
        if (Sandbox.manager != null) Sandbox.checkDeclaredMembers(Classes.caller(), this);
        // A real JVM has made them by now, and programs reach for their field.
        if (this == System.class) System.getProperties();
        return Reflection.declaredFields(this);
    }

    public Field[] getFields() { return Reflection.publicFields(this); }

    public Field getDeclaredField(String name) throws NoSuchFieldException {
        if (Sandbox.manager != null) Sandbox.checkDeclaredMembers(Classes.caller(), this);
        return Reflection.select(getDeclaredFields(), name);
    }

    public Field getField(String name) throws NoSuchFieldException { return Reflection.select(getFields(), name); }

    public Method[] getDeclaredMethods() {
        if (Sandbox.manager != null) Sandbox.checkDeclaredMembers(Classes.caller(), this);
        return Reflection.declaredMethods(this, null);
    }

    public Method[] getMethods() { return Reflection.publicMethods(this, null); }

    public Method getDeclaredMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        if (Sandbox.manager != null) Sandbox.checkDeclaredMembers(Classes.caller(), this);
        return Reflection.select(this, Reflection.declaredMethods(this, Checks.notNull(name)), name, parameters);
    }

    public Method getMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return Reflection.select(this, Reflection.publicMethods(this, Checks.notNull(name)), name, parameters);
    }

    public Constructor<?>[] getDeclaredConstructors() {
        if (Sandbox.manager != null) Sandbox.checkDeclaredMembers(Classes.caller(), this);
        return Reflection.constructors(this, false);
    }

    public Constructor<?>[] getConstructors() { return Reflection.constructors(this, true); }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameters) throws NoSuchMethodException {
        if (Sandbox.manager != null) Sandbox.checkDeclaredMembers(Classes.caller(), this);
        return Reflection.select(this, Reflection.constructors(this, false), "<init>", parameters);
    }

    public Constructor<T> getConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return Reflection.select(this, Reflection.constructors(this, true), "<init>", parameters);
    }

    @Override
    public TypeVariable<Class<T>>[] getTypeParameters() {
        return Signature.of(this).variables();
    }

    public Type getGenericSuperclass() { return getSuperclass() == null ? null : Signature.of(this).types()[0]; }

    public Type[] getGenericInterfaces() { return Copies.without(Signature.of(this).types(), 0); }

    public Method getEnclosingMethod() { return Nesting.enclosing(this, Method.class); }

    public Constructor<?> getEnclosingConstructor() { return Nesting.enclosing(this, Constructor.class); }

    public RecordComponent[] getRecordComponents() { return isRecord() ? Reflection.recordComponents(this) : null; }

    @Override
    public Annotation[] getDeclaredAnnotations() {
        return Annotations.declared(this, Members.CLASS, 0);
    }

    @Override
    public Annotation[] getAnnotations() {
        return Annotations.withInherited(this);
    }

    private String resourcePath(String name) {
        return name.startsWith("/") || getPackageName().isEmpty() ? name.substring(name.startsWith("/") ? 1 : 0)
                                                                  : getPackageName().replace('.', '/') + '/' + name;
    }

    private ClassLoader resourceLoader() {
        return getClassLoader() == null ? ClassLoader.getSystemClassLoader() : getClassLoader();
    }

    public URL getResource(String name) { return resourceLoader().getResource(resourcePath(name)); }

    public InputStream getResourceAsStream(String name) {
        return resourceLoader().getResourceAsStream(resourcePath(name));
    }
}
