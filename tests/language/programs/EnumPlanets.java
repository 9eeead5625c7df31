import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.function.IntBinaryOperator;

// jdks: 8 17
/** Enums with fields, bodies and switches, and the collections made for them. */
public class EnumPlanets {
    enum Planet {
        MERCURY(3.303e23, 2.4397e6),
        EARTH(5.976e24, 6.37814e6),
        MARS(6.421e23, 3.3972e6),
        JUPITER(1.9e27, 7.1492e7);

        final double gravity;

        Planet(double mass, double radius) { gravity = 6.673e-11 * mass / (radius * radius); }
    }

    enum Operation implements IntBinaryOperator {
        PLUS {
            public int applyAsInt(int a, int b) { return a + b; }
        },
        TIMES {
            public int applyAsInt(int a, int b) { return a * b; }
        }
    }

    static String kind(Planet planet) {
        switch (planet) {
            case EARTH: return "home";
            case JUPITER: return "giant";
            default: return "rock";
        }
    }

    public static void main(String[] args) {
        Map<Planet, String> kinds = new EnumMap<>(Planet.class);
        for (Planet planet : EnumSet.complementOf(EnumSet.of(Planet.MARS))) {
            kinds.put(planet, kind(planet));
            System.out.printf("%d %-8s %6.2f%n", planet.ordinal(), planet, planet.gravity);
        }
        kinds.remove(Planet.MERCURY);
        System.out.println(kinds + " " + EnumSet.range(Planet.EARTH, Planet.JUPITER) + " "
                + Planet.valueOf("MARS").compareTo(Planet.EARTH));
        for (Operation operation : EnumSet.allOf(Operation.class))
            System.out.println(operation + " " + operation.applyAsInt(6, 7) + " " + operation.getClass().getName());
        try {
            Planet.valueOf("PLUTO");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
