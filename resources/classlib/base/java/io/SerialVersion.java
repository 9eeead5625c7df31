package java.io;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import jvmlab.security.Sha1;
import jvmlab.vm.Members;

/**
 * The serialVersionUID of a class that declares none: a hash of its name, interfaces and members, as section 4.6 of the
 * serialization specification defines it. That is why adding a method makes old files unreadable.
 */
final class SerialVersion {
    private static final int CLASS_FLAGS = Modifier.PUBLIC | Modifier.FINAL | Modifier.INTERFACE | Modifier.ABSTRACT;
    private static final int MEMBER_FLAGS =
            Modifier.PUBLIC | Modifier.PRIVATE | Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL;
    private static final int FIELD_FLAGS = MEMBER_FLAGS | Modifier.VOLATILE | Modifier.TRANSIENT;
    private static final int METHOD_FLAGS =
            MEMBER_FLAGS | Modifier.SYNCHRONIZED | Modifier.NATIVE | Modifier.ABSTRACT | Modifier.STRICT;

    private SerialVersion() {}

    private static final class Member {
        final String name;
        final String descriptor;
        final int flags;

        Member(Class<?> type, int kind, int index) {
            name = Members.name(type, kind, index);
            descriptor = Members.descriptor(type, kind, index);
            flags = Members.modifiers(type, kind, index) & (kind == Members.FIELD ? FIELD_FLAGS : METHOD_FLAGS);
        }

        /** The static initializer, then constructors, then the rest. */
        int rank() { return name.equals("<clinit>") ? 0 : name.equals("<init>") ? 1 : 2; }
    }

    static long compute(Class<?> type) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            describe(type, new DataOutputStream(bytes));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return ByteBuffer.wrap(new Sha1().digest(bytes.toByteArray())).order(ByteOrder.LITTLE_ENDIAN).getLong();
    }

    private static void describe(Class<?> type, DataOutput out) throws IOException {
        out.writeUTF(type.getName());
        int flags = type.getModifiers() & CLASS_FLAGS;
        if (type.isInterface() && type.getDeclaredMethods().length == 0) flags &= ~Modifier.ABSTRACT;
        out.writeInt(flags);
        if (type.isArray()) return;

        Class<?>[] interfaces = type.getInterfaces();
        Arrays.sort(interfaces, Comparator.comparing(Class::getName));
        for (Class<?> each : interfaces) out.writeUTF(each.getName());

        for (Member field : sorted(type, Members.FIELD)) {
            if (Modifier.isPrivate(field.flags) && (field.flags & (Modifier.STATIC | Modifier.TRANSIENT)) != 0)
                continue;
            out.writeUTF(field.name);
            out.writeInt(field.flags);
            out.writeUTF(field.descriptor);
        }
        for (Member method : sorted(type, Members.METHOD)) {
            if (Modifier.isPrivate(method.flags)) continue;
            out.writeUTF(method.name);
            out.writeInt(method.rank() == 0 ? Modifier.STATIC : method.flags);
            out.writeUTF(method.descriptor.replace('/', '.'));
        }
    }

    private static List<Member> sorted(Class<?> type, int kind) {
        List<Member> members = new ArrayList<>();
        for (int i = 0; i < Members.count(type, kind); i++) members.add(new Member(type, kind, i));
        members.sort(
                Comparator.comparingInt(Member::rank).thenComparing(m -> m.name).thenComparing(m -> m.descriptor));
        return members;
    }
}
