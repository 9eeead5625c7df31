package course.loading;

/** The folders of a class's package are resources too. */
public class PackageFolder {
    public static void main(String[] args) {
        String root = PackageFolder.class.getResource("/").toString();
        for (String name : new String[] {"", "/course", "/course/", "/cour", "/course/other/"})
            System.out.println(String.valueOf(PackageFolder.class.getResource(name)).replace(root, "ROOT/"));
    }
}
