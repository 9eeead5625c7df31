package java.time.temporal;

import java.time.DateTimeException;

/** The fields of the ISO calendar and clock, with their ranges. */
public enum ChronoField implements TemporalField {
    NANO_OF_SECOND(0, 999_999_999),
    MILLI_OF_SECOND(0, 999),
    NANO_OF_DAY(0, 86_399_999_999_999L),
    SECOND_OF_MINUTE(0, 59),
    MINUTE_OF_HOUR(0, 59),
    HOUR_OF_AMPM(0, 11),
    CLOCK_HOUR_OF_AMPM(1, 12),
    HOUR_OF_DAY(0, 23),
    CLOCK_HOUR_OF_DAY(1, 24),
    AMPM_OF_DAY(0, 1),
    DAY_OF_WEEK(1, 7),
    DAY_OF_MONTH(1, 31),
    DAY_OF_YEAR(1, 366),
    EPOCH_DAY(Long.MIN_VALUE, Long.MAX_VALUE),
    MONTH_OF_YEAR(1, 12),
    YEAR(-999_999_999, 999_999_999),
    INSTANT_SECONDS(Long.MIN_VALUE, Long.MAX_VALUE),
    OFFSET_SECONDS(-64_800, 64_800);

    private final long least;
    private final long most;

    ChronoField(long least, long most) {
        this.least = least;
        this.most = most;
    }

    public boolean isTimeBased() { return compareTo(DAY_OF_WEEK) < 0; }

    public int checkValidIntValue(long value) {
        if (value >= least && value <= most) return (int) value;
        throw new DateTimeException("Invalid value for " + this + " (valid values " + least + " - "
                + (this == DAY_OF_MONTH ? "28/" : "") + most + "): " + value);
    }

    public String toString() { return ChronoUnit.camelCase(name().replace("AMPM", "AM_PM")); }
}
