import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** Calendar arithmetic with java.time. */
public class DatesAndTimes {
    public static void main(String[] args) {
        LocalDate born = LocalDate.of(1995, Month.MAY, 23);
        LocalDate leap = LocalDate.parse("2024-02-29");
        System.out.println(born.getDayOfWeek() + " " + born.getDayOfYear() + " " + born.toEpochDay() + " "
                + leap.plusYears(1) + " " + leap.minusMonths(14).plusWeeks(3) + " " + LocalDate.ofEpochDay(-150000)
                + " " + leap.isAfter(born));
        System.out.println(Period.between(born, leap) + " " + Period.between(leap, born) + " "
                + ChronoUnit.DAYS.between(born, leap) + " " + ChronoUnit.YEARS.between(born, leap) + " "
                + born.plus(Period.of(1, 9, 10)));
        LocalDateTime start = leap.atTime(22, 30);
        LocalDateTime end = start.plusHours(27).plusSeconds(5).plusNanos(120_000_000);
        Duration taken = Duration.between(start, end);
        System.out.println(start + " " + end + " " + taken + " " + taken.toMinutes() + " "
                + taken.negated().dividedBy(7) + " " + start.until(end, ChronoUnit.DAYS) + " "
                + Duration.parse("PT1H0.5S").toMillis() + " " + LocalTime.NOON.minusMinutes(800));
        DateTimeFormatter format = DateTimeFormatter.ofPattern("EEE, d MMMM yyyy 'at' hh:mm:ss.SSS a");
        System.out.println(end.format(format) + " " + LocalDateTime.parse(end.format(format), format).equals(end) + " "
                + end.format(DateTimeFormatter.ISO_LOCAL_DATE_TIME) + " " + LocalTime.parse("07:05"));
        Instant instant = Instant.ofEpochMilli(1700000000123L);
        System.out.println(instant + " " + instant.plus(Duration.ofDays(1)).truncatedTo(ChronoUnit.HOURS) + " "
                + instant.atZone(ZoneOffset.ofHours(8)) + " " + Instant.parse("2000-01-01T00:00:00Z").getEpochSecond());
        for (Runnable bad : List.<Runnable>of(()
                                                      -> LocalDate.of(2023, 2, 29),
                     ()
                             -> LocalDate.of(2023, 13, 1),
                     ()
                             -> LocalTime.of(24, 0),
                     ()
                             -> LocalDate.parse("2023/01/01"),
                     () -> born.format(format), () -> Duration.between(born, leap))) {
            try {
                bad.run();
            } catch (DateTimeException e) {
                System.out.println(e);
            }
        }
    }
}
