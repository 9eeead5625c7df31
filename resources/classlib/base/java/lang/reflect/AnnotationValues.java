package java.lang.reflect;

import jvmlab.vm.Traits;

/** Answers the calls on an annotation, which is a proxy of its type. */
final class AnnotationValues implements InvocationHandler {
    private final Class<?> type;
    private final Method[] elements;
    private final Object[] values;

    AnnotationValues(Class<?> type, Method[] elements, Object[] values) {
        this.type = type;
        this.elements = elements;
        this.values = values;
    }

    Object valueOf(String name) {
        int index = 0;
        while (!elements[index].name.equals(name)) index++;
        return values[index];
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) {
        int element = Reflection.indexOfSignature(elements, method);
        if (element >= 0) return values[element];
        switch (method.name) {
            case "annotationType": return type;
            case "equals": return type.isInstance(arguments[0]) && arguments[0].toString().equals(toString());
            case "hashCode": return toString().hashCode();
            default: return toString();
        }
    }

    @Override
    public String toString() {
        boolean asSource = Traits.isOn("library.modules");
        boolean bare =
                elements.length == 1 && elements[0].name.equals("value") && Traits.isOn("library.annotationsOmitValue");
        StringBuilder text = new StringBuilder("@").append(type.getName()).append('(');
        for (int i = 0; i < elements.length; i++) {
            text.append(i == 0 ? "" : ", ")
                    .append(bare ? "" : elements[i].name + '=')
                    .append(show(values[i], asSource));
        }
        return text.append(')').toString();
    }

    private static String show(Object value, boolean asSource) {
        if (asSource && value instanceof String) return "\"" + value + '"';
        if (asSource && value instanceof Class) return ((Class<?>) value).getTypeName() + ".class";
        if (value == null || !value.getClass().isArray()) return String.valueOf(value);
        StringBuilder text = new StringBuilder(asSource ? "{" : "[");
        for (int i = 0; i < Array.getLength(value); i++)
            text.append(i == 0 ? "" : ", ").append(show(Array.get(value, i), asSource));
        return text.append(asSource ? '}' : ']').toString();
    }
}
