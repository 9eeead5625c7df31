import java.util.List;

/** Sealed interfaces, records, instanceof patterns, switch expressions and text blocks. */
public class ShapesSealed {
    sealed interface Shape permits Circle, Rectangle, Group {}

    record Circle(double radius) implements Shape {
        Circle {
            if (radius < 0) throw new IllegalArgumentException("radius " + radius);
        }
    }

    record Rectangle(int width, long height, char unit, boolean filled) implements Shape {}

    record Group(String name, List<Shape> parts) implements Shape {}

    static double area(Shape shape) {
        if (shape instanceof Circle circle) return 3 * circle.radius() * circle.radius();
        if (shape instanceof Rectangle box && box.filled()) return box.width() * box.height();
        return shape instanceof Group group ? group.parts().stream().mapToDouble(ShapesSealed::area).sum() : 0;
    }

    static int sides(String name) {
        return switch (name) {
            case "square", "rectangle" -> 4;
            case "Aa", "BB" -> name.charAt(0);
            default -> {
                int length = name.length();
                yield -length;
            }
        };
    }

    static final String REPORT = """
            Area:
              %.1f \
            units""";

    public static void main(String[] args) {
        var group = new Group("all", List.of(new Circle(2), new Rectangle(3, 4, 'm', true)));
        System.out.println(group + " " + group.hashCode() + " " + group.parts().contains(new Circle(2.0)));
        System.out.println(REPORT.formatted(area(group)));
        System.out.println(sides("square") + " " + sides("BB") + " " + sides("blob"));
        try {
            new Circle(-1);
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
    }
}
