// jdks: 21
/** JDK 21's record patterns, guards and enum labels, and the MatchException of an accessor that throws. */
public class RecordPatterns {
    sealed interface Term permits Number, Sum, Sign, Broken {}

    record Number(int value) implements Term {}

    record Sum(Term left, Term right) implements Term {}

    enum Sign implements Term { PLUS, MINUS }

    record Broken(int value) implements Term {
        public int value() {
            throw new IllegalStateException("unreadable");
        }
    }

    static String describe(Term term) {
        return switch (term) {
            case null -> "nothing";
            case Sign.PLUS -> "plus";
            case Sign.MINUS -> "minus";
            case Number(int value) when value < 0 -> "negative";
            case Number number -> number.toString();
            case Sum(Number(var a), Number(var b)) -> "adds up to " + (a + b);
            case Sum(var left, var right) -> describe(left) + " and " + describe(right);
            case Broken(int value) -> "broken " + value;
        };
    }

    public static void main(String[] args) {
        Term small = new Sum(new Number(1), new Number(2));
        Term[] terms = {null, Sign.MINUS, new Number(-1), small, new Sum(Sign.PLUS, new Number(3))};
        for (Term term : terms) System.out.println(describe(term));
        try {
            describe(new Broken(1));
        } catch (MatchException e) {
            System.out.println(e);
        }
        String block = """
            two\tcolumns \
            joined
              indented""";
        System.out.println(block.indent(2).stripIndent() + "\\n\\101".translateEscapes());
        System.out.println(new StringBuilder().repeat('-', Math.clamp(9, 1, 3)));
    }
}
