/** Step by bytecode to see the operand stack. */
public class AddInFrame {
    void add(int i) {
        int b = 10; // stop: entered
        int a = b + i; // stop: before
        System.out.println(a); // stop: after
    }

    static void addStatic(int i) {
        int b = 10;
        int a = b + i;
        System.out.println(a); // stop: shifted
    }

    public static void main(String[] args) {
        new AddInFrame().add(5);
        addStatic(5);
    }
}
