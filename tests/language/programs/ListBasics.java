import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;

// jdks: 8 17
/** The operations of a first lesson on lists, on both kinds of list. */
public class ListBasics {
    static void attempt(String what, Runnable action) {
        try {
            action.run();
            System.out.println(what + ": fine");
        } catch (RuntimeException e) {
            System.out.println(what + ": " + e);
        }
    }

    static void exercise(List<String> list) {
        Collections.addAll(list, "pear", "apple", "fig", "apple", null);
        list.add(1, "kiwi");
        list.set(0, "plum");
        System.out.println(
                list + " " + list.indexOf("apple") + " " + list.lastIndexOf("apple") + " " + list.contains(null));
        list.remove(null);
        list.remove(2);
        list.addAll(2, Arrays.asList("lime", "date"));
        System.out.println(list + " " + list.hashCode() + " " + list.equals(new ArrayList<>(list)));
        List<String> middle = list.subList(1, 4);
        middle.remove("lime");
        middle.add("nut");
        System.out.println(middle + " in " + list);
        middle.clear();
        System.out.println(list);
        for (ListIterator<String> each = list.listIterator(); each.hasNext();) {
            String fruit = each.next();
            if (fruit.length() == 3) {
                each.set("FIG");
                each.add("yam");
            }
        }
        for (ListIterator<String> each = list.listIterator(list.size()); each.hasPrevious();)
            System.out.print(each.previousIndex() + each.previous() + " ");
        list.replaceAll(String::toLowerCase);
        list.sort(null);
        list.removeIf(fruit -> fruit.startsWith("y"));
        System.out.println(Arrays.toString(list.toArray(new String[5])));
        attempt("get", () -> list.get(9));
        attempt("add", () -> list.add(9, "x"));
        attempt("subList", () -> list.subList(2, 1));
        attempt("remove in a loop", () -> {
            for (String fruit : list) list.remove(fruit);
        });
        attempt("stale view", () -> middle.size());
        attempt("remove before next", () -> list.iterator().remove());
        list.retainAll(Collections.singleton("plum"));
        System.out.println(list);
    }

    public static void main(String[] args) {
        exercise(new ArrayList<>());
        exercise(new LinkedList<>());
        List<Integer> numbers = new ArrayList<>(Arrays.asList(5, 1, 0, 7));
        numbers.remove(1);
        numbers.remove(Integer.valueOf(7));
        System.out.println(numbers);
        attempt("fixed size", () -> Arrays.asList(1, 2).add(3));
        attempt("capacity", () -> new ArrayList<String>(-1));
    }
}
