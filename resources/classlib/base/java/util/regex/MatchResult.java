package java.util.regex;

/** Where a match and each of its groups were found. Group 0 is the whole match. */
public interface MatchResult {
    int groupCount();
    int start(int group);
    int end(int group);
    String group(int group);

    default int start() { return start(0); }

    default int end() { return end(0); }

    default String group() { return group(0); }
}
