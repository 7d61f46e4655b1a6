import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Loads the program's classes afresh. In their constant pools it points System.exit and
 * FileDescriptor.in, out and err at SangeoRunner, which needs no security manager.
 */
final class SangeoLoader extends ClassLoader {
    static String folder;

    private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();
    private static final byte[] NOT_OURS = {};

    // Constant pool tags, and the size of each tag's entry: JVM specification, section 4.4.
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, METHOD = 10;
    private static final int[] SIZES = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    private static final int COUNT_OFFSET = 8;

    /** The program's classes come first, which spares a failed search of the class path for each. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = CLASSES.get(name);
        if (bytes == null) {
            File file = new File(folder, name.replace('.', '/') + ".class");
            try {
                bytes = file.isFile() ? redirect(Files.readAllBytes(file.toPath())) : NOT_OURS;
            } catch (IOException cause) {
                throw new ClassNotFoundException(name, cause);
            }
            CLASSES.put(name, bytes);
        }
        if (bytes == NOT_OURS) {
            return Class.forName(name, false, getParent());
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    private static byte[] redirect(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(COUNT_OFFSET);
        int[] offsets = new int[count];
        int end = COUNT_OFFSET + 2;
        for (int i = 1; i < count; i++) {
            int tag = bytes[end];
            offsets[i] = end;
            end += SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            if (tag == LONG || tag == DOUBLE) {
                offsets[++i] = offsets[i - 1]; // these take two places
            }
        }
        for (int i = 1; i < count; i++) {
            int at = offsets[i];
            if (bytes[at] == FIELD || bytes[at] == METHOD) {
                String member = nameAt(file, offsets, at + 1) + "." + nameAt(file, offsets, at + 3);
                if (isRedirected(member)) {
                    file.putChar(at + 1, (char) (count + 1));
                }
            }
        }
        file.putChar(COUNT_OFFSET, (char) (count + 2));

        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(patched);
        writer.write(bytes, 0, end);
        writer.writeByte(UTF8);
        writer.writeUTF("SangeoRunner");
        writer.writeByte(CLASS);
        writer.writeShort(count);
        writer.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }

    private static boolean isRedirected(String member) {
        return member.equals("java/lang/System.exit")
                || member.equals("java/io/FileDescriptor.in")
                || member.equals("java/io/FileDescriptor.out")
                || member.equals("java/io/FileDescriptor.err");
    }

    /** Follows the index of a Class or a NameAndType to its name. */
    private static String nameAt(ByteBuffer file, int[] offsets, int at) {
        int text = offsets[file.getChar(offsets[file.getChar(at)] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
    }
}
