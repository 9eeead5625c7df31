package java.util;

/** A provider that a service file names cannot be loaded or made. */
public class ServiceConfigurationError extends Error {
    public ServiceConfigurationError(String message) { super(message); }

    public ServiceConfigurationError(String message, Throwable cause) { super(message, cause); }
}
