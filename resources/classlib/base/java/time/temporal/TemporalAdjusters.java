package java.time.temporal;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.function.UnaryOperator;

/** The usual rules for moving a date. */
public final class TemporalAdjusters {
    private TemporalAdjusters() {}

    public static TemporalAdjuster ofDateAdjuster(UnaryOperator<LocalDate> rule) {
        return start -> {
            LocalDate date = LocalDate.from(start);
            return start.plus(date.until(rule.apply(date), ChronoUnit.DAYS), ChronoUnit.DAYS);
        };
    }

    public static TemporalAdjuster firstDayOfMonth() { return ofDateAdjuster(date -> date.withDayOfMonth(1)); }

    public static TemporalAdjuster lastDayOfMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(date.lengthOfMonth()));
    }

    public static TemporalAdjuster firstDayOfNextMonth() {
        return ofDateAdjuster(date -> date.withDayOfMonth(1).plusMonths(1));
    }

    public static TemporalAdjuster firstDayOfYear() { return ofDateAdjuster(date -> date.withDayOfYear(1)); }

    public static TemporalAdjuster lastDayOfYear() {
        return ofDateAdjuster(date -> date.withDayOfYear(date.lengthOfYear()));
    }

    private static LocalDate seek(LocalDate from, DayOfWeek day, int step) {
        return from.getDayOfWeek() == day ? from : seek(from.plusDays(step), day, step);
    }

    public static TemporalAdjuster next(DayOfWeek day) {
        return ofDateAdjuster(date -> seek(date.plusDays(1), day, 1));
    }

    public static TemporalAdjuster nextOrSame(DayOfWeek day) { return ofDateAdjuster(date -> seek(date, day, 1)); }

    public static TemporalAdjuster previous(DayOfWeek day) {
        return ofDateAdjuster(date -> seek(date.minusDays(1), day, -1));
    }

    public static TemporalAdjuster previousOrSame(DayOfWeek day) { return ofDateAdjuster(date -> seek(date, day, -1)); }

    public static TemporalAdjuster firstInMonth(DayOfWeek day) {
        return ofDateAdjuster(date -> seek(date.withDayOfMonth(1), day, 1));
    }

    public static TemporalAdjuster lastInMonth(DayOfWeek day) {
        return ofDateAdjuster(date -> seek(date.with(lastDayOfMonth()), day, -1));
    }
}
