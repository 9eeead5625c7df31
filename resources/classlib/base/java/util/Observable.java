package java.util;

/** Tells its observers, newest first, that it has changed. It holds them strongly: a classic leak. */
public class Observable {
    private final Vector<Observer> observers = new Vector<Observer>();
    private volatile boolean changed;

    public synchronized void addObserver(Observer observer) {
        if (!observers.contains(Objects.requireNonNull(observer))) observers.add(observer);
    }

    public void deleteObserver(Observer observer) { observers.remove(observer); }

    public void deleteObservers() { observers.clear(); }

    public int countObservers() { return observers.size(); }

    public boolean hasChanged() { return changed; }

    protected void setChanged() { changed = true; }

    protected void clearChanged() { changed = false; }

    public void notifyObservers() { notifyObservers(null); }

    public void notifyObservers(Object argument) {
        if (!changed) return;
        changed = false;
        for (Observer observer : new ArrayList<Observer>(observers).reversed()) observer.update(this, argument);
    }
}
