import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Runs one Java program on case after case in one JVM, as runner.go describes. Each case has a class
 * loader of its own, so its static fields start clean. Written for Java 8.
 *
 * <p>Arguments: the folder of classes, the main class, and the paths of the three streams.
 */
public final class SangeoRunner extends ThreadGroup implements Runnable {
    /** SangeoLoader points the program's uses of FileDescriptor.in, out and err at these. */
    public static FileDescriptor in, out, err;

    private static final long UNWIND_NANOS = 100_000_000;
    private static final Error EXIT = new Error("System.exit");
    private static SangeoRunner runner;

    private final String[] arguments;
    private FileOutputStream stdout, stderr;
    private volatile int status;
    private volatile boolean exited, unfit;

    private SangeoRunner(String[] arguments) {
        super("main");
        this.arguments = arguments;
    }

    public static void main(String[] arguments) throws Exception {
        InputStream requests = new FileInputStream(FileDescriptor.in);
        OutputStream replies = new FileOutputStream(FileDescriptor.out);
        runner = new SangeoRunner(arguments);
        try {
            SangeoLoader.folder = arguments[0];
            runner.findMain(new SangeoLoader());
            replies.write("\nsangeo 0 0 0 1\n".getBytes());
            while (requests.read() >= 0) {
                boolean clean = runner.runCase();
                replies.write(("\nsangeo " + (runner.status & 0xff) + " 0 0 " + (clean ? "1\n" : "0\n")).getBytes());
            }
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    /**
     * Stands in for System.exit. The streams close first, so that nothing printed by a finally
     * block on the way out is seen.
     */
    public static void exit(int code) throws IOException {
        synchronized (EXIT) {
            if (!runner.exited) {
                runner.stdout.close();
                runner.stderr.close();
                runner.status = code;
                runner.exited = true;
            }
        }
        throw EXIT;
    }

    private Method findMain(ClassLoader loader) throws ReflectiveOperationException {
        Method main = loader.loadClass(arguments[1]).getMethod("main", String[].class);
        if (!Modifier.isStatic(main.getModifiers())) {
            throw new NoSuchMethodException("static main");
        }
        main.setAccessible(true);
        return main;
    }

    /** Returns whether the case left the JVM fit for another. */
    private boolean runCase() throws IOException, InterruptedException {
        status = 0;
        exited = false;
        try (FileInputStream input = new FileInputStream(arguments[2]);
                FileOutputStream output = new FileOutputStream(arguments[3], true);
                FileOutputStream errors = new FileOutputStream(arguments[4], true)) {
            in = input.getFD();
            out = (stdout = output).getFD();
            err = (stderr = errors).getFD();
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true, "UTF-8"));
            System.setErr(new PrintStream(new BufferedOutputStream(errors, 128), true, "UTF-8"));
            Thread main = new Thread(this, this, "main");
            main.setContextClassLoader(new SangeoLoader());
            main.start();
            awaitThreads();
        }
        return activeCount() == 0 && !unfit;
    }

    /** Waits as the JVM would: for every thread that is no daemon, or for System.exit. */
    private void awaitThreads() throws InterruptedException {
        long lastRunning = System.nanoTime();
        for (Thread thread; (thread = awaited()) != null; ) {
            if (!exited) {
                lastRunning = System.nanoTime();
            } else if (System.nanoTime() - lastRunning > UNWIND_NANOS) {
                return;
            }
            thread.join(10);
        }
    }

    private Thread awaited() {
        Thread[] threads = new Thread[activeCount() + 8];
        for (int i = enumerate(threads) - 1; i >= 0; i--) {
            if (!threads[i].isDaemon()) {
                return threads[i];
            }
        }
        return null;
    }

    /** The program's main thread. */
    @Override
    public void run() {
        Thread thread = Thread.currentThread();
        try {
            findMain(thread.getContextClassLoader()).invoke(null, (Object) new String[0]);
        } catch (Throwable thrown) {
            Throwable cause = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
            if (!exited) {
                status = 1;
                dropOwnFrames(cause);
                thread.getUncaughtExceptionHandler().uncaughtException(thread, cause);
            }
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        unfit |= thrown instanceof VirtualMachineError; // it may have broken off a library's set-up
        if (!exited) {
            super.uncaughtException(thread, thrown);
        }
    }

    private static void dropOwnFrames(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int kept = frames.length;
        while (kept > 0 && frames[kept - 1].getClassName().matches("SangeoRunner|(java|jdk|sun)\\..*")) {
            kept--;
        }
        thrown.setStackTrace(Arrays.copyOf(frames, kept));
    }
}
