package java.time;

import java.io.Serializable;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAmount;
import java.util.Objects;

/** A number of years, months and days. */
public final class Period implements TemporalAmount, Serializable {
    public static final Period ZERO = of(0, 0, 0);

    private final int years;
    private final int months;
    private final int days;

    private Period(int years, int months, int days) {
        this.years = years;
        this.months = months;
        this.days = days;
    }

    public static Period of(int years, int months, int days) { return new Period(years, months, days); }

    public static Period ofYears(int years) { return of(years, 0, 0); }

    public static Period ofMonths(int months) { return of(0, months, 0); }

    public static Period ofWeeks(int weeks) { return ofDays(7 * weeks); }

    public static Period ofDays(int days) { return of(0, 0, days); }

    public static Period between(LocalDate start, LocalDate end) {
        int months = (int) start.until(end, ChronoUnit.MONTHS);
        int days = end.getDayOfMonth() - start.getDayOfMonth();
        if (end.isAfter(start) && days < 0) days = (int) start.plusMonths(months).until(end, ChronoUnit.DAYS);
        if (end.isBefore(start) && days > 0) days -= end.lengthOfMonth();
        return of(months / 12, months % 12, days);
    }

    public int getYears() { return years; }

    public int getMonths() { return months; }

    public int getDays() { return days; }

    public long toTotalMonths() { return 12L * years + months; }

    public boolean isZero() { return equals(ZERO); }

    public boolean isNegative() { return years < 0 || months < 0 || days < 0; }

    public Period plusYears(long amount) { return of(years + (int) amount, months, days); }

    public Period plusMonths(long amount) { return of(years, months + (int) amount, days); }

    public Period plusDays(long amount) { return of(years, months, days + (int) amount); }

    public Period negated() { return of(-years, -months, -days); }

    public Period normalized() { return of(0, (int) (toTotalMonths() % 12), days).plusYears(toTotalMonths() / 12); }

    public Temporal addTo(Temporal start) {
        return (toTotalMonths() == 0 ? start : start.plus(toTotalMonths(), ChronoUnit.MONTHS))
                .plus(days, ChronoUnit.DAYS);
    }

    public Temporal subtractFrom(Temporal start) { return negated().addTo(start); }

    public boolean equals(Object other) { return other instanceof Period && toString().equals(other.toString()); }

    public int hashCode() { return Objects.hash(years, months, days); }

    public String toString() {
        return "P" + (years == 0 ? "" : years + "Y") + (months == 0 ? "" : months + "M")
                + (days == 0 && (years != 0 || months != 0) ? "" : days + "D");
    }
}
