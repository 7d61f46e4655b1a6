package sangeo;

import java.nio.charset.StandardCharsets;

/**
 * What a container held. The copy of anything else is null, a String or a boxed primitive. A copy
 * never changes, so the next one shares the parts that are still the same.
 */
final class Copy {
    static final Object[] NONE = {};
    static final Copy EMPTY = new Copy('n', NONE, NONE, null);

    final char tag;
    final Object[] keys, items;
    /** Stands in for the items of an int[], which is most of what these programs hold. */
    final int[] numbers;

    Copy(char tag, Object[] keys, Object[] items, int[] numbers) {
        this.tag = tag;
        this.keys = keys;
        this.items = items;
        this.numbers = numbers;
    }

    static Copy orEmpty(Object copy) {
        return copy instanceof Copy ? (Copy) copy : EMPTY;
    }

    /** Writes a copy as words, leaving out the parts that it shares with the old one. */
    static void write(Object copy, Object old, StringBuilder line) {
        line.append(' ');
        if (copy instanceof Copy) {
            ((Copy) copy).writeParts(orEmpty(old), line);
        } else if (copy instanceof String) {
            writeText((String) copy, line);
        } else if (copy instanceof Character && (Character) copy >= ' ') {
            writeText(copy.toString(), line);
        } else if (copy instanceof Character) {
            line.append((int) (Character) copy);
        } else if (copy instanceof Boolean) {
            line.append((Boolean) copy ? 1 : 0);
        } else if (copy instanceof Double) {
            double number = (Double) copy;
            line.append(number == Math.rint(number) ? Long.toString((long) number) : "n");
        } else {
            line.append(copy == null ? "n" : copy);
        }
    }

    private void writeParts(Copy old, StringBuilder line) {
        line.append(tag).append(numbers != null ? numbers.length : items.length);
        for (int i = 0; numbers != null && i < numbers.length; i++) {
            line.append(' ').append(numbers[i]);
        }
        writeAll(keys, old.tag == tag ? old.keys : NONE, line);
        writeAll(items, old.items, line);
    }

    private static void writeAll(Object[] copies, Object[] old, StringBuilder line) {
        for (int i = 0; i < copies.length; i++) {
            if (i < old.length && copies[i] == old[i]) {
                line.append(" =");
            } else {
                write(copies[i], i < old.length ? old[i] : null, line);
            }
        }
    }

    private static void writeText(String text, StringBuilder line) {
        line.append('t');
        for (byte part : text.getBytes(StandardCharsets.UTF_8)) {
            line.append(Character.forDigit(part >> 4 & 15, 16)).append(Character.forDigit(part & 15, 16));
        }
    }
}
