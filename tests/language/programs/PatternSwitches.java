// jdks: 21 25
/** Switches on types, record patterns and guards. */
public class PatternSwitches {
    sealed interface Expression {}

    record Constant(int value) implements Expression {}

    record Sum(Expression left, Expression right) implements Expression {}

    record Product(Expression left, Expression right) implements Expression {}

    enum Unit implements Expression { ZERO, ONE }

    static int evaluate(Expression expression) {
        return switch (expression) {
            case Unit.ZERO -> 0;
            case Unit.ONE -> 1;
            case Constant(int value) -> value;
            case Product(Constant(var value), var unused) when value == 0 -> 0;
            case Product(var left, var right) -> evaluate(left) * evaluate(right);
            case Sum sum -> evaluate(sum.left()) + evaluate(sum.right());
        };
    }

    static String describe(Object value) {
        return switch (value) {
            case null -> "nothing";
            case Integer number when number > 9 -> "large " + number;
            case Number number -> "number " + number;
            case int[] array -> array.length + " ints";
            default -> value.toString();
        };
    }

    public static void main(String[] args) {
        System.out.println(evaluate(new Sum(new Product(new Constant(6), new Constant(7)), Unit.ONE)));
        System.out.println(evaluate(new Product(new Constant(0), null)));
        for (Object value : new Object[] {null, 10, 2.5, new int[3], Unit.ZERO}) System.out.println(describe(value));
    }
}
