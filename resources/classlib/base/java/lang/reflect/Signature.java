package java.lang.reflect;

import java.nio.ByteBuffer;
import java.util.StringJoiner;
import jvmlab.vm.Copies;
import jvmlab.vm.Descriptors;
import jvmlab.vm.Members;
import jvmlab.vm.Traits;

/** Reads the generic types of one declaration (JVMS 4.7.9.1). The JDK has no such class in this package. */
public final class Signature {
    private final Class<?> owner;
    /** Where the search for a type variable starts. */
    private final GenericDeclaration scope;
    private final String text;
    private int at;

    private Signature(Class<?> owner, GenericDeclaration scope, String text) {
        this.owner = owner;
        this.scope = scope;
        this.text = text;
    }

    /** A declaration that uses no generics has no such attribute, and then its erased form says all. */
    private static String read(Class<?> owner, int kind, int index, String erased) {
        byte[] attribute = Members.attribute(owner, kind, index, "Signature");
        return attribute == null ? erased : Members.textConstant(owner, ByteBuffer.wrap(attribute).getChar());
    }

    public static Signature of(Class<?> type) {
        StringBuilder erased = new StringBuilder(
                (type.getSuperclass() == null ? Object.class : type.getSuperclass()).descriptorString());
        for (Class<?> each : type.getInterfaces()) erased.append(each.descriptorString());
        return new Signature(type, type, read(type, Members.CLASS, 0, erased.toString()));
    }

    static Signature of(AccessibleObject member) {
        GenericDeclaration scope = member instanceof Executable ? (Executable) member : member.owner;
        return new Signature(member.owner, scope, read(member.owner, member.kind, member.index, member.descriptor()));
    }

    /** The type variables that the declaration begins with. */
    @SuppressWarnings("unchecked")
    public <D extends GenericDeclaration> TypeVariable<D>[] variables() {
        TypeVariable<?>[] variables = new TypeVariable<?>[ 0 ];
        at = 0;
        for (boolean any = skip('<'); any && !skip('>');) {
            String name = readUntil(":");
            int bounds = at;
            variables = Copies.with(variables, new GenericTypes.Variable<>(scope, name, () -> boundsAt(bounds)));
            while (skip(':')) skipType();
        }
        return (TypeVariable<D>[]) variables;
    }

    /** A field's type; a class's superclass and interfaces; or a method's parameters and then its result. */
    public Type[] types() {
        variables();
        skip('(');
        Type[] types = new Type[0];
        while (at < text.length() && text.charAt(at) != '^') {
            skip(')');
            types = Copies.with(types, readType());
        }
        return types;
    }

    /** A method's exceptions, if any of them is a type variable. */
    Type[] exceptions() {
        types();
        Type[] thrown = new Type[0];
        while (at < text.length() && skip('^')) thrown = Copies.with(thrown, readType());
        return thrown;
    }

    /** The type variables with their bounds, as source code declares them; empty if there are none. */
    public String variablesText() {
        StringJoiner all = new StringJoiner(",", "<", ">").setEmptyValue("");
        for (TypeVariable<?> variable : variables()) {
            Type[] bounds = variable.getBounds();
            boolean shown = Traits.isOn("library.genericStringsShowBounds")
                    && (bounds.length > 1 || bounds[0] != Object.class);
            all.add(variable.getName() + (shown ? " extends " + GenericTypes.join(bounds, " & ") : ""));
        }
        return all.toString();
    }

    private Type[] boundsAt(int start) {
        Signature reader = new Signature(owner, scope, text.substring(start));
        Type[] bounds = new Type[0];
        while (reader.skip(':')) {
            if (reader.text.charAt(reader.at) != ':') bounds = Copies.with(bounds, reader.readType());
        }
        return bounds;
    }

    private boolean skip(char expected) {
        boolean present = at < text.length() && text.charAt(at) == expected;
        if (present) at++;
        return present;
    }

    private String readUntil(String enders) {
        int start = at;
        while (enders.indexOf(text.charAt(at)) < 0) at++;
        return text.substring(start, at);
    }

    private void skipType() {
        if (text.charAt(at) == ':') return;
        while (skip('[')) continue;
        if ("LT".indexOf(text.charAt(at++)) < 0) return;
        for (int depth = 0; text.charAt(at) != ';' || depth > 0; at++)
            depth += text.charAt(at) == '<' ? 1 : text.charAt(at) == '>' ? -1 : 0;
        at++;
    }

    private Type readType() {
        char kind = text.charAt(at++);
        switch (kind) {
            case 'L': return readClassType(readUntil("<.;"), null);
            case 'T': return readVariable();
            case '*': return new GenericTypes.Wildcard(Object.class, false);
            case '+':
            case '-': return new GenericTypes.Wildcard(readType(), kind == '-');
            case '[':
                Type component = readType();
                return component instanceof Class ? ((Class<?>) component).arrayType()
                                                  : new GenericTypes.ArrayOf(component);
            default: return LangAccess.primitive(kind);
        }
    }

    private Type readClassType(String name, Type outer) {
        Type[] arguments = new Type[0];
        for (boolean any = skip('<'); any && !skip('>');) arguments = Copies.with(arguments, readType());
        Class<?> raw = Descriptors.resolve(name, owner);
        Type type =
                arguments.length == 0 && outer == null ? raw : new GenericTypes.Parameterized(raw, arguments, outer);
        if (skip(';')) return type;
        at++;
        return readClassType(name + '$' + readUntil("<.;"), type == raw ? null : type);
    }

    private Type readVariable() {
        String name = readUntil(";");
        at++;
        for (GenericDeclaration each = scope; each != null; each = enclosing(each)) {
            for (TypeVariable<?> variable : each.getTypeParameters()) {
                if (variable.getName().equals(name)) return variable;
            }
        }
        throw new TypeNotPresentException(name, null);
    }

    private static GenericDeclaration enclosing(GenericDeclaration inner) {
        if (inner instanceof Executable) return ((Executable) inner).owner;
        Class<?> type = (Class<?>) inner;
        return type.getEnclosingMethod() != null         ? type.getEnclosingMethod()
                : type.getEnclosingConstructor() != null ? type.getEnclosingConstructor()
                                                         : type.getEnclosingClass();
    }
}
