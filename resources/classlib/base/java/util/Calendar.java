package java.util;

import java.io.Serializable;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;

/** A changeable date and time. Months count from zero. A value that is out of range carries into the next field. */
public abstract class Calendar implements Comparable<Calendar>, Cloneable, Serializable {
    public static final int YEAR = 1;
    public static final int MONTH = 2;
    public static final int WEEK_OF_YEAR = 3;
    public static final int DATE = 5;
    public static final int DAY_OF_MONTH = 5;
    public static final int DAY_OF_YEAR = 6;
    public static final int DAY_OF_WEEK = 7;
    public static final int AM_PM = 9;
    public static final int HOUR = 10;
    public static final int HOUR_OF_DAY = 11;
    public static final int MINUTE = 12;
    public static final int SECOND = 13;
    public static final int MILLISECOND = 14;
    public static final int AM = 0;
    public static final int PM = 1;
    public static final int SUNDAY = 1;
    public static final int MONDAY = 2;
    public static final int TUESDAY = 3;
    public static final int WEDNESDAY = 4;
    public static final int THURSDAY = 5;
    public static final int FRIDAY = 6;
    public static final int SATURDAY = 7;
    public static final int JANUARY = 0;
    public static final int FEBRUARY = 1;
    public static final int MARCH = 2;
    public static final int APRIL = 3;
    public static final int MAY = 4;
    public static final int JUNE = 5;
    public static final int JULY = 6;
    public static final int AUGUST = 7;
    public static final int SEPTEMBER = 8;
    public static final int OCTOBER = 9;
    public static final int NOVEMBER = 10;
    public static final int DECEMBER = 11;

    private TimeZone zone = TimeZone.getDefault();
    /**
     * The day is kept apart until the time is next read, so that setting the month and then the day works on the 31st.
     */
    private LocalDateTime firstOfMonth;
    private int day;

    Calendar() { setTimeInMillis(System.currentTimeMillis()); }

    public static Calendar getInstance() { return new GregorianCalendar(); }

    public static Calendar getInstance(TimeZone zone) {
        Calendar calendar = getInstance();
        calendar.setTimeZone(zone);
        return calendar;
    }

    private LocalDateTime store(LocalDateTime time) {
        day = time.getDayOfMonth();
        firstOfMonth = time.withDayOfMonth(1);
        return time;
    }

    private LocalDateTime settled() { return store(firstOfMonth.plusDays(day - 1)); }

    public long getTimeInMillis() { return toInstant().toEpochMilli(); }

    public void setTimeInMillis(long millis) {
        store(LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), zone.toZoneId()));
    }

    public final Instant toInstant() { return settled().atZone(zone.toZoneId()).toInstant(); }

    public final Date getTime() { return new Date(getTimeInMillis()); }

    public final void setTime(Date date) { setTimeInMillis(date.getTime()); }

    public TimeZone getTimeZone() { return zone; }

    public void setTimeZone(TimeZone newZone) {
        long millis = getTimeInMillis();
        zone = newZone;
        setTimeInMillis(millis);
    }

    public final void clear() { store(LocalDate.EPOCH.atStartOfDay()); }

    private static IllegalArgumentException missing(int field) {
        return new IllegalArgumentException("Calendar field " + field + " is missing from jvmlab");
    }

    public int get(int field) {
        LocalDateTime time = settled();
        switch (field) {
            case YEAR: return time.getYear();
            case MONTH: return time.getMonthValue() - 1;
            case WEEK_OF_YEAR: return (time.plusDays(SATURDAY - get(DAY_OF_WEEK)).getDayOfYear() + 6) / 7;
            case DATE: return day;
            case DAY_OF_YEAR: return time.getDayOfYear();
            case DAY_OF_WEEK: return time.getDayOfWeek().getValue() % 7 + 1;
            case AM_PM: return time.getHour() / 12;
            case HOUR: return time.getHour() % 12;
            case HOUR_OF_DAY: return time.getHour();
            case MINUTE: return time.getMinute();
            case SECOND: return time.getSecond();
            case MILLISECOND: return time.getNano() / 1_000_000;
            default: throw missing(field);
        }
    }

    private static ChronoUnit unitOf(int field) {
        switch (field) {
            case YEAR: return ChronoUnit.YEARS;
            case MONTH: return ChronoUnit.MONTHS;
            case WEEK_OF_YEAR: return ChronoUnit.WEEKS;
            case DATE:
            case DAY_OF_YEAR:
            case DAY_OF_WEEK: return ChronoUnit.DAYS;
            case AM_PM: return ChronoUnit.HALF_DAYS;
            case HOUR:
            case HOUR_OF_DAY: return ChronoUnit.HOURS;
            case MINUTE: return ChronoUnit.MINUTES;
            case SECOND: return ChronoUnit.SECONDS;
            case MILLISECOND: return ChronoUnit.MILLIS;
            default: throw missing(field);
        }
    }

    public void add(int field, int amount) { store(settled().plus(amount, unitOf(field))); }

    public void set(int field, int value) {
        if (field == YEAR) {
            firstOfMonth = firstOfMonth.withYear(value);
        } else if (field == MONTH) {
            firstOfMonth = firstOfMonth.withMonth(1).plusMonths(value);
        } else if (field == DATE) {
            day = value;
        } else {
            add(field, value - get(field));
        }
    }

    public final void set(int year, int month, int date) {
        set(YEAR, year);
        set(MONTH, month);
        set(DATE, date);
    }

    public final void set(int year, int month, int date, int hour, int minute) {
        set(year, month, date);
        set(HOUR_OF_DAY, hour);
        set(MINUTE, minute);
    }

    public final void set(int year, int month, int date, int hour, int minute, int second) {
        set(year, month, date, hour, minute);
        set(SECOND, second);
    }

    public int getActualMaximum(int field) {
        if (field != DATE && field != DAY_OF_YEAR) throw missing(field);
        return field == DATE ? settled().toLocalDate().lengthOfMonth() : settled().toLocalDate().lengthOfYear();
    }

    public boolean before(Object other) { return other instanceof Calendar && compareTo((Calendar) other) < 0; }

    public boolean after(Object other) { return other instanceof Calendar && compareTo((Calendar) other) > 0; }

    public int compareTo(Calendar other) { return getTime().compareTo(other.getTime()); }

    public boolean equals(Object other) { return other instanceof Calendar && compareTo((Calendar) other) == 0; }

    public int hashCode() { return getTime().hashCode(); }

    public Object clone() {
        Calendar copy = getInstance(zone);
        copy.store(settled());
        return copy;
    }
}
