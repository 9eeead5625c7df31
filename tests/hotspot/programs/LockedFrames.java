/** Makes each recursion through synchronized blocks hot, lets it overflow, and prints its depth. Run it with -Xbatch. */
public class LockedFrames {
    static int depth, limit;
    static final Object shared = new Object();
    Object first = new Object(), second = new Object();

    void onThis() { synchronized (this) { if (++depth != limit) onThis(); } }
    void onField() { synchronized (first) { if (++depth != limit) onField(); } }
    static void onConstant() { synchronized (shared) { if (++depth != limit) onConstant(); } }
    void nested() { synchronized (first) { synchronized (second) { if (++depth != limit) nested(); } } }
    void before() { synchronized (first) { ++depth; } if (depth != limit) before(); }
    void ping() { synchronized (first) { if (++depth != limit) pong(); } }
    void pong() { synchronized (second) { if (++depth != limit) ping(); } }
    synchronized void method() { if (++depth != limit) method(); }

    void run(int kind) {
        depth = 0;
        switch (kind) {
            case 0: onThis(); break;
            case 1: onField(); break;
            case 2: onConstant(); break;
            case 3: nested(); break;
            case 4: before(); break;
            case 5: ping(); break;
            default: method();
        }
    }

    public static void main(String[] args) {
        String[] names = "onThis onField onConstant nested before ping method".split(" ");
        LockedFrames frames = new LockedFrames();
        for (int kind = 0; kind < names.length; kind++) {
            for (int i = 0; i < 600; i++) {
                limit = 50 + i % 5;
                frames.run(kind);
            }
            limit = -1;
            try {
                frames.run(kind);
            } catch (StackOverflowError expected) {
                System.out.println(names[kind] + ": " + depth);
            }
        }
    }
}
