package javax.crypto;

import java.security.Provider;
import java.util.IdentityHashMap;
import java.util.Map;
import jvmlab.vm.Traits;

/** Remembers the providers that have been used. Some JDKs never forget one, so a new provider for each call leaks. */
final class JceSecurity {
    private static final Map<Provider, Object> verificationResults = new IdentityHashMap<>();

    private JceSecurity() {}

    static synchronized void verify(Provider provider) {
        if (Traits.isOn("retention.ciphersPinProviders")) verificationResults.put(provider, Boolean.TRUE);
    }
}
