package java.lang.invoke;

/** What a bootstrap method returns. jvmlab writes an ordinary class for each site in its place. */
public abstract class CallSite {
    CallSite() {}
}
