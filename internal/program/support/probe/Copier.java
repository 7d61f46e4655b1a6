package sangeo;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Copies values without running any of the program's code. Where a value is still as its old copy
 * has it, the result is that very copy.
 */
final class Copier {
    private static final int DEEPEST = 8;
    private static final int MOST_VALUES = 1 << 16; // in one variable
    private static final int LONGEST_TEXT = 256;

    private final Map<Class<?>, Field[]> fields = new HashMap<>();
    private final Object[] path = new Object[DEEPEST]; // the containers that we are inside
    private final int length;
    private int room;

    Copier(int length) {
        this.length = length;
    }

    Object copyVariable(Object value, Object old) throws IllegalAccessException {
        room = MOST_VALUES;
        return copy(value, old, 0);
    }

    private Object copy(Object value, Object old, int depth) throws IllegalAccessException {
        if (value == null || value == old) {
            return value;
        }
        if (value instanceof int[]) {
            return room < 0 ? null : copyNumbers((int[]) value, Copy.orEmpty(old));
        }
        Object scalar = value instanceof Object[] ? null : scalar(value);
        if (scalar != null) {
            return scalar.equals(old) ? old : scalar;
        }
        for (int i = 0; i < depth; i++) {
            if (path[i] == value) {
                return null;
            }
        }
        if (depth == DEEPEST || room < 0) {
            return null;
        }
        path[depth] = value;
        return copyContainer(value, Copy.orEmpty(old), depth + 1);
    }

    private static Object scalar(Object value) {
        if (value instanceof Integer || value instanceof Boolean || value instanceof Character || value instanceof Long) {
            return value;
        }
        if (value instanceof Enum) {
            return ((Enum<?>) value).ordinal();
        }
        if (value instanceof Number && isLibrary(value)) {
            return ((Number) value).doubleValue();
        }
        if (value instanceof CharSequence && isLibrary(value)) {
            CharSequence text = (CharSequence) value;
            return text.subSequence(0, Math.min(text.length(), LONGEST_TEXT)).toString();
        }
        return null;
    }

    private static boolean isLibrary(Object value) {
        return value.getClass().getClassLoader() == null;
    }

    private Copy copyNumbers(int[] numbers, Copy old) {
        int count = Math.min(numbers.length, length);
        char tag = count < numbers.length ? 'L' : 'l';
        room -= count;
        boolean same = old.numbers != null && old.tag == tag && old.numbers.length == count;
        for (int i = 0; same && i < count; i++) {
            same = old.numbers[i] == numbers[i];
        }
        return same ? old : new Copy(tag, Copy.NONE, Copy.NONE, Arrays.copyOf(numbers, count));
    }

    private Copy copyContainer(Object value, Copy old, int depth) throws IllegalAccessException {
        Object[] keys = Copy.NONE;
        Object[] items;
        char tag;
        if (value instanceof Object[] || value.getClass().isArray()) {
            items = firstOfArray(value);
            tag = items.length < Array.getLength(value) ? 'L' : 'l';
        } else if (value instanceof Set && isLibrary(value)) {
            items = first((Set<?>) value, length * length);
            tag = items.length < ((Set<?>) value).size() ? 'S' : 's';
        } else if (value instanceof Collection && isLibrary(value)) {
            items = first((Collection<?>) value, length);
            tag = items.length < ((Collection<?>) value).size() ? 'L' : 'l';
        } else if (value instanceof Map && isLibrary(value)) {
            Map<?, ?> map = (Map<?, ?>) value;
            keys = first(map.keySet(), length * length);
            items = first(map.values(), length * length);
            tag = items.length < map.size() ? 'M' : 'm';
        } else {
            Field[] known = fieldsOf(value.getClass());
            if (known.length == 0) {
                return null;
            }
            keys = new Object[known.length];
            items = new Object[known.length];
            for (int i = 0; i < known.length; i++) {
                keys[i] = known[i].getName();
                items[i] = known[i].get(value);
            }
            tag = 'o';
        }
        room -= items.length;
        keys = copyAll(keys, old.keys, depth);
        items = copyAll(items, old.items, depth);
        boolean same = tag == old.tag && keys == old.keys && items == old.items && old.numbers == null;
        return same ? old : new Copy(tag, keys, items, null);
    }

    /** Overwrites the values with their copies. */
    private Object[] copyAll(Object[] values, Object[] old, int depth) throws IllegalAccessException {
        boolean same = values.length == old.length;
        for (int i = 0; i < values.length; i++) {
            values[i] = copy(values[i], i < old.length ? old[i] : null, depth);
            same = same && values[i] == old[i];
        }
        return same ? old : values;
    }

    private Object[] firstOfArray(Object array) {
        Object[] items = new Object[Math.min(Array.getLength(array), length)];
        if (array instanceof Object[]) {
            System.arraycopy(array, 0, items, 0, items.length);
            return items;
        }
        for (int i = 0; i < items.length; i++) { // Array.get is slow, so the commonest kind goes without
            items[i] = array instanceof boolean[] ? (Object) ((boolean[]) array)[i] : Array.get(array, i);
        }
        return items;
    }

    private static Object[] first(Collection<?> collection, int most) {
        if (collection.isEmpty()) {
            return Copy.NONE;
        }
        Object[] items = new Object[Math.min(collection.size(), most)];
        Iterator<?> iterator = collection.iterator();
        for (int i = 0; i < items.length; i++) {
            items[i] = iterator.next();
        }
        return items;
    }

    /** Of a library's class, such as java.awt.Point, only the public fields can be read. */
    private Field[] fieldsOf(Class<?> type) {
        Field[] known = fields.get(type);
        if (known == null) {
            List<Field> found = new ArrayList<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    boolean open = owner.getClassLoader() != null
                            || Modifier.isPublic(field.getModifiers() & owner.getModifiers());
                    if (open && !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                        field.setAccessible(true);
                        found.add(field);
                    }
                }
            }
            known = found.toArray(new Field[0]);
            fields.put(type, known);
        }
        return known;
    }
}
