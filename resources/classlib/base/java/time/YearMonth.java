package java.time;

import java.io.Serializable;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;

/** A month of a particular year. */
public final class YearMonth implements Comparable<YearMonth>, Serializable {
    private final LocalDate first;

    private YearMonth(LocalDate first) { this.first = first; }

    public static YearMonth now() { return from(LocalDate.now()); }

    public static YearMonth from(TemporalAccessor date) {
        return new YearMonth(LocalDate.from(date).withDayOfMonth(1));
    }

    public static YearMonth of(int year, int month) { return new YearMonth(LocalDate.of(year, month, 1)); }

    public static YearMonth of(int year, Month month) { return of(year, month.getValue()); }

    public int getYear() { return first.getYear(); }

    public Month getMonth() { return first.getMonth(); }

    public int getMonthValue() { return first.getMonthValue(); }

    public int lengthOfMonth() { return first.lengthOfMonth(); }

    public boolean isLeapYear() { return first.isLeapYear(); }

    public LocalDate atDay(int day) { return first.withDayOfMonth(day); }

    public LocalDate atEndOfMonth() { return atDay(lengthOfMonth()); }

    public YearMonth plusMonths(long months) { return new YearMonth(first.plusMonths(months)); }

    public YearMonth minusMonths(long months) { return plusMonths(-months); }

    public String format(DateTimeFormatter formatter) { return formatter.format(first); }

    public int compareTo(YearMonth other) { return first.compareTo(other.first); }

    public boolean equals(Object other) {
        return other instanceof YearMonth && first.equals(((YearMonth) other).first);
    }

    public int hashCode() { return first.hashCode(); }

    public String toString() { return format(DateTimeFormatter.ofPattern("yyyy-MM")); }
}
