/** Two objects print each other, so the stack fills with the frames of concatenations. */
public class MutualToString {
    static int departments;

    static class Department {
        Employee head;

        @Override
        public String toString() {
            departments++;
            return "Department{" + head + "}";
        }
    }

    static class Employee {
        Department department;

        @Override
        public String toString() {
            return "Employee{" + department + "}";
        }
    }

    public static void main(String[] args) {
        Department sales = new Department();
        sales.head = new Employee();
        sales.head.department = sales;
        try {
            System.out.println(sales);
        } catch (StackOverflowError overflow) {
            System.out.println(departments);
        }
    }
}
