package java.util.logging;

import java.io.Serializable;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;

/** One message, on its way from a logger to its handlers. */
public class LogRecord implements Serializable {
    private static final AtomicLong MADE = new AtomicLong();

    private Level level;
    private String message;
    private Object[] parameters;
    private Throwable thrown;
    private String loggerName;
    private String sourceClassName;
    private String sourceMethodName;
    private long millis = System.currentTimeMillis();
    private long sequenceNumber = MADE.getAndIncrement();
    private final long threadId = Thread.currentThread().getId();

    public LogRecord(Level level, String message) {
        this.level = Objects.requireNonNull(level);
        this.message = message;
    }

    public Level getLevel() { return level; }

    public void setLevel(Level level) { this.level = level; }

    public String getMessage() { return message; }

    public void setMessage(String message) { this.message = message; }

    public Object[] getParameters() { return parameters; }

    public void setParameters(Object[] parameters) { this.parameters = parameters; }

    public Throwable getThrown() { return thrown; }

    public void setThrown(Throwable thrown) { this.thrown = thrown; }

    public String getLoggerName() { return loggerName; }

    public void setLoggerName(String loggerName) { this.loggerName = loggerName; }

    public String getSourceClassName() { return sourceClassName; }

    public void setSourceClassName(String sourceClassName) { this.sourceClassName = sourceClassName; }

    public String getSourceMethodName() { return sourceMethodName; }

    public void setSourceMethodName(String sourceMethodName) { this.sourceMethodName = sourceMethodName; }

    public long getMillis() { return millis; }

    public void setMillis(long millis) { this.millis = millis; }

    public long getSequenceNumber() { return sequenceNumber; }

    public void setSequenceNumber(long sequenceNumber) { this.sequenceNumber = sequenceNumber; }

    public Instant getInstant() { return Instant.ofEpochMilli(millis); }

    public int getThreadID() { return (int) threadId; }

    public long getLongThreadID() { return threadId; }
}
