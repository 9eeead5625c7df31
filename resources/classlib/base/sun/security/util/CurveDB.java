package sun.security.util;

/** Courses ask this class for its loader. It holds no curves here. */
public final class CurveDB {
    private CurveDB() {}
}
