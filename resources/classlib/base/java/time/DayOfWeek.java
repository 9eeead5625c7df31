package java.time;

/** Monday is day 1. */
public enum DayOfWeek {
    MONDAY,
    TUESDAY,
    WEDNESDAY,
    THURSDAY,
    FRIDAY,
    SATURDAY,
    SUNDAY;

    public static DayOfWeek of(int day) {
        if (day < 1 || day > 7) throw new DateTimeException("Invalid value for DayOfWeek: " + day);
        return values()[day - 1];
    }

    public int getValue() { return ordinal() + 1; }

    public DayOfWeek plus(long days) { return values()[(int) Math.floorMod(ordinal() + days, 7L)]; }

    public DayOfWeek minus(long days) { return plus(-days); }
}
