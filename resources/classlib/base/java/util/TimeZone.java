package java.util;

import java.io.Serializable;
import java.time.Instant;
import java.time.ZoneId;

/** A time zone for Date and Calendar. The simulated machine is in UTC, and only fixed offsets exist. */
public class TimeZone implements Serializable {
    private static TimeZone current = getTimeZone("UTC");

    private final ZoneId zone;

    private TimeZone(ZoneId zone) { this.zone = zone; }

    public static TimeZone getDefault() { return current; }

    public static void setDefault(TimeZone zone) { current = zone; }

    public static TimeZone getTimeZone(String id) { return getTimeZone(ZoneId.of(id)); }

    public static TimeZone getTimeZone(ZoneId zone) { return new TimeZone(zone); }

    public String getID() { return zone.getId(); }

    public int getRawOffset() { return Instant.EPOCH.atZone(zone).getOffset().getTotalSeconds() * 1000; }

    public ZoneId toZoneId() { return zone; }
}
