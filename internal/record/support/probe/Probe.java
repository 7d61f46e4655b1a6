package sangeo;

import java.util.Arrays;

/**
 * One call of one of the program's methods, with its locals. The package javaprobe puts the uses of
 * this class into the source. Written for Java 8.
 */
public final class Probe {
    private static Recorder recorder;
    private static Probe running;

    final String method;
    /** The nearest caller that is another method, so that a recursion shows its last call. */
    final Probe outer;

    String[] names = new String[8];
    Object[] values = new Object[8];
    int inScope;

    private final Probe caller;

    private Probe(String method, Probe caller) {
        this.method = method;
        this.caller = caller;
        this.outer = caller != null && caller.method.equals(method) ? caller.outer : caller;
    }

    /** A JVM that serves run after run gives each a class loader of its own. */
    private static void noticeNewRun() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        if (recorder == null || loader != recorder.loader && loader != ClassLoader.getSystemClassLoader()) {
            if (recorder != null) {
                recorder.close();
            }
            recorder = new Recorder(loader);
            running = null;
        }
    }

    /** Adds the static fields of a class that has been initialised. */
    public static void watch(Class<?> type) {
        noticeNewRun();
        recorder.watch(type);
    }

    public static Probe enter(String method) {
        noticeNewRun();
        return running = new Probe(method, running);
    }

    public void leave() {
        running = caller;
    }

    /** Gives a local its new value. A null name is a local that has none yet. */
    public Probe set(int slot, String name, Object value) {
        if (slot >= names.length) {
            names = Arrays.copyOf(names, 2 * slot);
            values = Arrays.copyOf(values, 2 * slot);
        }
        names[slot] = name;
        values[slot] = value;
        return this;
    }

    /** Visits a site where the first so many slots are in scope. */
    public void at(int site, int slots) {
        inScope = slots;
        end(site);
    }

    /** Visits the end of a loop's body or of the method, with the locals of the last site. */
    public void end(int site) {
        if (recorder.wants(site)) {
            recorder.visit(site, this);
        }
    }
}
