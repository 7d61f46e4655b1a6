package sangeo;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes down the variables of one run, as snapshot/decode.go describes. */
final class Recorder {
    private static final int MOST_FRAMES = 64;
    private static final Object ABSENT = new Object();

    final ClassLoader loader;

    private final Map<String, Field> statics = new LinkedHashMap<>();
    private final Map<String, Object> copies = new HashMap<>();
    private final StringBuilder line = new StringBuilder();
    private final Set<String> follow;
    private final Copier copier;
    private final OutputStream file; // unbuffered, so that a kill loses nothing
    private final int visits;
    private final int[] counts;
    private long bytesLeft, nanosLeft;
    private boolean stopped;

    Recorder(ClassLoader loader) {
        this.loader = loader;
        String folder = System.getenv("SANGEO_RECORD");
        List<String> options;
        try {
            byte[] bytes = Files.readAllBytes(new File(folder, "options").toPath());
            options = Arrays.asList(new String(bytes, StandardCharsets.UTF_8).split(" "));
            file = new FileOutputStream(new File(folder, "recording"));
        } catch (IOException cause) {
            throw new IllegalStateException(cause);
        }
        visits = Integer.parseInt(options.get(0));
        copier = new Copier(Integer.parseInt(options.get(1)));
        bytesLeft = Long.parseLong(options.get(2));
        nanosLeft = Long.parseLong(options.get(3)) * 1_000_000;
        follow = new HashSet<>(options.subList(5, options.size()));
        counts = new int[options.get(4).length()];
        for (int site = 0; site < counts.length; site++) {
            counts[site] = options.get(4).charAt(site) != '0' ? 0 : visits;
        }
    }

    /** A field goes by its own name, unless another class has taken that. */
    synchronized void watch(Class<?> type) {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                field.setAccessible(true);
                String name = field.getName();
                statics.put(statics.containsKey(name) ? type.getSimpleName() + "." + name : name, field);
            }
        }
    }

    boolean wants(int site) {
        return !stopped && (counts[site] < visits || !follow.isEmpty());
    }

    synchronized void visit(int site, Probe frame) {
        long began = System.nanoTime();
        line.setLength(0);
        int heading = line.append(site).append(' ').append(++counts[site]).length();
        try {
            for (Map.Entry<String, Field> entry : statics.entrySet()) {
                addIfChanged(entry.getKey(), entry.getValue().get(null));
            }
            addLocals(frame);
            if (line.length() > heading || counts[site] <= visits) {
                file.write(line.append('\n').toString().getBytes(StandardCharsets.UTF_8));
                bytesLeft -= line.length();
            }
            nanosLeft -= System.nanoTime() - began;
            stopped = bytesLeft < 0 || nanosLeft < 0;
        } catch (Exception | VirtualMachineError fault) { // the program must not see a fault of ours
            stopped = true;
        }
        if (stopped) {
            cut();
        }
    }

    private void addLocals(Probe frame) throws IllegalAccessException {
        List<String> methods = new ArrayList<>();
        for (int depth = 0; frame != null && depth < MOST_FRAMES; depth++, frame = frame.outer) {
            if (methods.contains(frame.method)) {
                continue;
            }
            methods.add(frame.method);
            for (int slot = 0; slot < frame.inScope; slot++) {
                if (frame.names[slot] != null) {
                    addIfChanged(frame.names[slot], frame.values[slot]);
                }
            }
        }
    }

    private void addIfChanged(String name, Object value) throws IllegalAccessException {
        if (!follow.isEmpty() && !follow.contains(name)) {
            return;
        }
        Object old = copies.getOrDefault(name, ABSENT);
        Object copy = copier.copyVariable(value, old);
        if (copy != old) {
            copies.put(name, copy);
            Copy.write(copy, old, line.append(' ').append(name));
        }
    }

    private void cut() {
        try {
            file.write("cut\n".getBytes(StandardCharsets.UTF_8));
        } catch (IOException ignored) {
            // There is nowhere else to say so.
        }
    }

    void close() {
        try {
            file.close();
        } catch (IOException ignored) {
            // All has been written.
        }
    }
}
