package java.time;

import java.io.Serializable;
import java.time.temporal.ChronoField;

/** A year of the ISO calendar. */
public final class Year implements Comparable<Year>, Serializable {
    private final int year;

    private Year(int year) { this.year = year; }

    public static Year of(int year) { return new Year(ChronoField.YEAR.checkValidIntValue(year)); }

    public static Year now() { return of(LocalDate.now().getYear()); }

    public static boolean isLeap(long year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }

    public boolean isLeap() { return isLeap(year); }

    public int getValue() { return year; }

    public int length() { return isLeap() ? 366 : 365; }

    public int compareTo(Year other) { return year - other.year; }

    public boolean equals(Object other) { return other instanceof Year && year == ((Year) other).year; }

    public int hashCode() { return year; }

    public String toString() { return String.valueOf(year); }
}
