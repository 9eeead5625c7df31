// jdks: 8 17
/** Overloads are chosen by the static type and overrides by the actual one; fields and statics never dispatch. */
public class Dispatch {
    interface Greeter {
        default String greet() { return "hello"; }
    }
    interface Loud extends Greeter {
        default String greet() { return Greeter.super.greet().toUpperCase(); }
    }

    static class Animal implements Greeter, Cloneable {
        String name = "animal";
        int[] legs = {4};

        static String kind() { return "Animal"; }

        private String secret() { return "animal's secret"; }

        Object food() { return "anything, " + secret(); }

        @Override
        protected Animal clone() throws CloneNotSupportedException {
            return (Animal) super.clone();
        }
    }

    static class Dog extends Animal implements Loud {
        String name = "dog";

        static String kind() { return "Dog"; }

        String secret() { return "dog's secret"; }

        @Override
        String food() {
            return "bones, not " + super.food();
        }
    }

    static String meet(Animal animal) { return "an animal"; }

    static String meet(Dog dog) { return "a dog"; }

    static String take(long value) { return "long"; }

    static String take(Character value) { return "Character"; }

    public static void main(String[] args) throws CloneNotSupportedException {
        Animal animal = new Dog();
        System.out.println(meet(animal) + ", " + meet((Dog) animal) + ", " + take('a'));
        System.out.println(animal.name + ", " + ((Dog) animal).name + ", " + Animal.kind() + ", " + animal.food() + ", "
                + animal.greet());
        Animal copy = animal.clone();
        System.out.println(copy.getClass().getSimpleName() + " " + (copy != animal) + " " + (copy.legs == animal.legs));
        try {
            new Dispatch().clone();
        } catch (CloneNotSupportedException e) {
            System.out.println(e);
        }
    }
}
