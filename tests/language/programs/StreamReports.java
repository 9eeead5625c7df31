import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** A payroll, grouped and summed with collectors. */
public class StreamReports {
    record Employee(String name, String team, int age, double salary, List<String> skills) {}

    static final List<Employee> STAFF = List.of(new Employee("Ann", "dev", 31, 5200.10, List.of("java", "sql")),
            new Employee("Bo", "ops", 45, 4800.20, List.of("linux")),
            new Employee("Cy", "dev", 24, 3900.30, List.of("java", "go")),
            new Employee("Di", "sales", 38, 4100, List.of()),
            new Employee("Ed", "ops", 29, 4400, List.of("linux", "sql")));

    static void report(Collector<Employee, ?, ?> collector) {
        Object result = STAFF.stream().collect(collector);
        System.out.println(result);
    }

    public static void main(String[] args) {
        report(Collectors.groupingBy(Employee::team, Collectors.counting()));
        report(Collectors.groupingBy(
                Employee::team, TreeMap::new, Collectors.mapping(Employee::name, Collectors.joining("+", "<", ">"))));
        report(Collectors.partitioningBy(e -> e.age() > 50, Collectors.averagingInt(Employee::age)));
        report(Collectors.summarizingDouble(Employee::salary));
        report(Collectors.toMap(Employee::team, Employee::age, Math::max));
        report(Collectors.maxBy(Comparator.comparing(Employee::salary)));
        report(Collectors.flatMapping(e -> e.skills().stream(), Collectors.toSet()));
        report(Collectors.teeing(
                Collectors.summingInt(Employee::age), Collectors.counting(), (sum, count) -> sum / count));
        report(Collectors.filtering(e -> e.age() < 30, Collectors.reducing("", Employee::name, String::concat)));
        try {
            report(Collectors.toMap(Employee::team, Employee::name));
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(
                STAFF.stream().flatMap(e -> e.skills().stream()).distinct().sorted(Comparator.reverseOrder()).toList());
        System.out.println(
                Arrays.toString(STAFF.parallelStream()
                                        .sorted(Comparator.comparing(Employee::team).thenComparingInt(Employee::age))
                                        .map(Employee::name)
                                        .toArray(String[] ::new)));
    }
}
