import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;

/** What common library calls allocate, by the drop in free memory, which is exact under -XX:-UseTLAB. */
public class LibraryGarbage {
    static final String[] KINDS = {"valueOf(int)", "valueOf(long)", "new String", "concat", "substring", "toCharArray",
            "Chinese concat", "empty builder", "builder that grows", "builder to String", "boxed 127", "boxed 128",
            "boxed double", "weak reference", "soft reference", "heap buffer", "direct buffer", "direct slice",
            "finalizable"};
    static final String TEXT = "twenty letters of it";
    static final ByteBuffer DIRECT = ByteBuffer.allocateDirect(8);

    static class Finalizable {
        @Override
        protected void finalize() {
            System.out.flush();
        }
    }

    static Object make(int kind) {
        switch (kind) {
            case 0: return String.valueOf(1234567);
            case 1: return String.valueOf(Long.MIN_VALUE + kind);
            case 2: return new String(TEXT);
            case 3: return TEXT.concat(TEXT);
            case 4: return TEXT.substring(3);
            case 5: return TEXT.toCharArray();
            case 6: return TEXT.concat("虚拟机");
            case 7: return new StringBuilder();
            case 8: return new StringBuilder().append(TEXT).append(TEXT).append(kind);
            case 9: return new StringBuilder().append('a').append(kind).toString();
            case 10: return 117 + kind;
            case 11: return 117 + kind;
            case 12: return kind / 2.0;
            case 13: return new WeakReference<Object>(TEXT);
            case 14: return new SoftReference<Object>(TEXT);
            case 15: return ByteBuffer.allocate(100);
            case 16: return ByteBuffer.allocateDirect(100);
            case 17: return DIRECT.slice();
            default: return new Finalizable();
        }
    }

    public static void main(String[] args) {
        Runtime runtime = Runtime.getRuntime();
        for (int kind = 0; kind < KINDS.length; kind++) {
            make(kind); // The first use loads classes, which allocates too.
            long before = runtime.freeMemory();
            make(kind);
            long size = before - runtime.freeMemory();
            System.out.println(KINDS[kind] + ": " + size + " bytes");
        }
    }
}
