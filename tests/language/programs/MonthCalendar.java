import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.TemporalAdjusters;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Prints a month as cal does, and finds dates by rules. */
public class MonthCalendar {
    public static void main(String[] args) {
        YearMonth month = YearMonth.of(2024, 1).plusMonths(1);
        System.out.print(month + "\n"
                + "   ".repeat(month.atDay(1).getDayOfWeek().getValue() - 1));
        month.atDay(1)
                .datesUntil(month.atEndOfMonth().plusDays(1))
                .forEach(day
                        -> System.out.printf(
                                day.getDayOfWeek() == DayOfWeek.SUNDAY ? "%3d%n" : "%3d", day.getDayOfMonth()));
        LocalDate day = month.atDay(14);
        System.out.println("\n" + day.with(TemporalAdjusters.next(DayOfWeek.WEDNESDAY)) + " "
                + day.with(TemporalAdjusters.lastInMonth(DayOfWeek.FRIDAY)) + " "
                + day.atTime(9, 0).with(TemporalAdjusters.firstDayOfNextMonth()));
        System.out.println(ServiceLoader.load(Runnable.class).findFirst() + " "
                + IntStream.builder().add(1).add(2).build().sum() + " "
                + StreamSupport.stream(Stream.of(1, 2).spliterator(), false).toList());
    }
}
