// jdks: 25
// JDK 25's compact source file, with an instance main, unnamed variables and statements before super().
class Positive extends Exception {
    Positive(int value) {
        String sign = value > 0 ? "positive" : "not positive";
        super(value + " is " + sign);
    }
}

int calls = 0;

void main() {
    for (var _ : new int[3]) calls++;
    IO.println(new Positive(calls).getMessage());
    IO.println(IO.readln("name? "));
    IO.println(getClass().getName());
}
