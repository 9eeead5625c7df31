/** Makes and fills objects that nothing reads. Compiled, the loop takes almost no time. */
public class DeadFields {
    static class User {
        int age;
        String name;
    }

    static void named() {
        User user = new User();
        user.age = 11;
        user.name = "a";
    }

    public static void main(String[] args) {
        long start = System.currentTimeMillis();
        for (int turn = 0; turn < 100000000; turn++) named();
        System.out.println(System.currentTimeMillis() - start < 100 ? "under 0.1 s" : "slow");
    }
}
