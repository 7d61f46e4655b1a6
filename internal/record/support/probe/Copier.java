package sangeo;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;

/**
 * Copies values without running any of the program's code. Where a value is still as its old copy
 * has it, the result is that very copy.
 */
final class Copier {
    private static final int DEEPEST = 8;
    private static final int MOST_VALUES = 1 << 16; // in one variable
    private static final int LONGEST_TEXT = 256;

    private final Map<Class<?>, Shape> shapes = new HashMap<>();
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
        Shape shape = shapeOf(value);
        if (shape.kind == Shape.Kind.SCALAR) {
            Object scalar = scalar(value);
            return scalar.equals(old) ? old : scalar;
        }
        for (int i = 0; i < depth; i++) {
            if (path[i] == value) {
                return null;
            }
        }
        if (depth == DEEPEST || room < 0 || shape.kind == Shape.Kind.UNREADABLE) {
            return null;
        }
        path[depth] = value;
        return copyContainer(value, shape, Copy.orEmpty(old), depth + 1);
    }

    private Shape shapeOf(Object value) {
        if (value instanceof Object[]) {
            return Shape.ARRAY;
        }
        if (value instanceof Integer || value instanceof Boolean) {
            return Shape.SCALAR;
        }
        Shape shape = shapes.get(value.getClass());
        if (shape == null) {
            shapes.put(value.getClass(), shape = Shape.of(value));
        }
        return shape;
    }

    private static Object scalar(Object value) {
        if (value instanceof Integer || value instanceof Boolean || value instanceof Character || value instanceof Long) {
            return value;
        }
        if (value instanceof Enum) {
            return ((Enum<?>) value).ordinal();
        }
        if (value instanceof Number) {
            return ((Number) value).doubleValue();
        }
        CharSequence text = (CharSequence) value;
        return text.subSequence(0, Math.min(text.length(), LONGEST_TEXT)).toString();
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

    private Copy copyContainer(Object value, Shape shape, Copy old, int depth) throws IllegalAccessException {
        Object[] keys = Copy.NONE;
        Object[] items;
        char tag;
        if (shape.kind == Shape.Kind.ARRAY) {
            int size = value instanceof Object[] ? ((Object[]) value).length : Array.getLength(value);
            items = firstOfArray(value, Math.min(size, length));
            tag = items.length < size ? 'L' : 'l';
        } else if (shape.kind == Shape.Kind.SET) {
            items = first((Collection<?>) value, length * length);
            tag = items.length < ((Collection<?>) value).size() ? 'S' : 's';
        } else if (shape.kind == Shape.Kind.LIST) {
            items = first((Collection<?>) value, length);
            tag = items.length < ((Collection<?>) value).size() ? 'L' : 'l';
        } else if (shape.kind == Shape.Kind.MAP) {
            Map<?, ?> map = (Map<?, ?>) value;
            keys = copyAll(first(map.keySet(), length * length), old.keys, depth);
            items = first(map.values(), length * length);
            tag = items.length < map.size() ? 'M' : 'm';
        } else {
            keys = shape.names;
            items = new Object[keys.length];
            for (int i = 0; i < items.length; i++) {
                items[i] = shape.fields[i].get(value);
            }
            tag = 'o';
        }
        room -= items.length;
        items = copyAll(items, old.items, depth);
        boolean same = tag == old.tag && keys == old.keys && items == old.items && old.numbers == null;
        return same ? old : new Copy(tag, keys, items, null);
    }

    /** Overwrites the values with their copies. */
    private Object[] copyAll(Object[] values, Object[] old, int depth) throws IllegalAccessException {
        boolean same = values.length == old.length;
        for (int i = 0; i < values.length; i++) {
            Object was = i < old.length ? old[i] : null;
            if (values[i] != was) {
                values[i] = copy(values[i], was, depth);
                same = same && values[i] == was;
            }
        }
        return same ? old : values;
    }

    private static Object[] firstOfArray(Object array, int count) {
        Object[] items = new Object[count];
        if (array instanceof Object[]) {
            System.arraycopy(array, 0, items, 0, count);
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
}
