import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;

/** Each new loader gets a proxy class of its own, until metaspace is full. */
public class ProxyPerLoader {
    public interface Service {
        void serve();
    }

    public static void main(String[] args) {
        List<Object> proxies = new ArrayList<>();
        try {
            while (true) {
                ClassLoader loader = new URLClassLoader(new URL[0]);
                proxies.add(Proxy.newProxyInstance(loader, new Class<?>[] {Service.class}, (self, method, given) -> null));
            }
        } catch (OutOfMemoryError full) {
            int count = proxies.size();
            proxies = null;
            System.out.println(count);
            System.out.println(full);
        }
    }
}
