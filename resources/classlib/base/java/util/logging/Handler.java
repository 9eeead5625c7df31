package java.util.logging;

/** Sends records somewhere. */
public abstract class Handler {
    private volatile Level level = Level.ALL;
    private volatile Filter filter;
    private volatile Formatter formatter;

    protected Handler() {}

    public abstract void publish(LogRecord record);

    public abstract void flush();

    public abstract void close();

    public boolean isLoggable(LogRecord record) {
        return record != null && level.passes(record.getLevel()) && (filter == null || filter.isLoggable(record));
    }

    public Level getLevel() { return level; }

    public void setLevel(Level level) { this.level = level; }

    public Filter getFilter() { return filter; }

    public void setFilter(Filter filter) { this.filter = filter; }

    public Formatter getFormatter() { return formatter; }

    public void setFormatter(Formatter formatter) { this.formatter = formatter; }
}
