import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Starts a class whose name Windows may garble on a command line. */
public final class SangeoStart {
    public static void main(String[] arguments) throws Throwable {
        Method main = Class.forName("MAIN_CLASS").getMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }
}
