package sangeo;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How the values of one class are read. It is worked out once, since asking a class is slow. */
final class Shape {
    enum Kind { SCALAR, ARRAY, LIST, SET, MAP, OBJECT, UNREADABLE }

    static final Shape SCALAR = new Shape(Kind.SCALAR);
    static final Shape ARRAY = new Shape(Kind.ARRAY);

    final Kind kind;
    final Field[] fields;
    final Object[] names;

    private Shape(Kind kind, Field... fields) {
        this.kind = kind;
        this.fields = fields;
        names = new Object[fields.length];
        for (int i = 0; i < fields.length; i++) {
            names[i] = fields[i].getName();
        }
    }

    /** The program's own collections are read by their fields, so that none of its code is run. */
    static Shape of(Object value) {
        boolean library = value.getClass().getClassLoader() == null;
        if (value.getClass().isArray()) {
            return ARRAY;
        }
        if (value instanceof Enum || value instanceof Character || value instanceof Boolean
                || library && (value instanceof Number || value instanceof CharSequence)) {
            return SCALAR;
        }
        if (library && value instanceof Collection) {
            return new Shape(value instanceof Set ? Kind.SET : Kind.LIST);
        }
        if (library && value instanceof Map) {
            return new Shape(Kind.MAP);
        }
        Field[] fields = fieldsOf(value.getClass());
        return new Shape(fields.length > 0 ? Kind.OBJECT : Kind.UNREADABLE, fields);
    }

    /** Of a library's class, such as java.awt.Point, only the public fields can be read. */
    private static Field[] fieldsOf(Class<?> type) {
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
        return found.toArray(new Field[0]);
    }
}
