package java.time;

import java.io.Serializable;
import java.util.TimeZone;

/** A time zone. There is no database of regions here: a zone is UTC or GMT, or a fixed offset from it. */
public class ZoneId implements Serializable {
    final String id;
    final int totalSeconds;

    ZoneId(String id, int totalSeconds) {
        this.id = id;
        this.totalSeconds = totalSeconds;
    }

    public static ZoneId systemDefault() { return TimeZone.getDefault().toZoneId(); }

    public static ZoneId of(String id) {
        if (id.equals("UTC") || id.equals("GMT")) return new ZoneId(id, 0);
        if (id.contains("/"))
            throw new DateTimeException("Time zones of regions, such as " + id + ", are missing from jvmlab");
        if (!id.startsWith("UTC") && !id.startsWith("GMT")) return ZoneOffset.of(id);
        ZoneId offset = ZoneOffset.of(id.substring(3));
        return new ZoneId(id.substring(0, 3) + offset, offset.totalSeconds);
    }

    ZoneOffset offset() { return ZoneOffset.ofTotalSeconds(totalSeconds); }

    public String getId() { return id; }

    public boolean equals(Object other) { return other instanceof ZoneId && id.equals(((ZoneId) other).id); }

    public int hashCode() { return id.hashCode(); }

    public String toString() { return id; }
}
