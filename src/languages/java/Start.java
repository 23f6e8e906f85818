package monodomino;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Starts a class whose name cannot be put on a command line, as a Korean one cannot on an English
 * Windows. The name is written into this file before it is compiled.
 */
public final class Start {
    private Start() {}

    /** Calls the main method in any of the forms that the launcher takes. */
    public static void main(String[] args) throws Throwable {
        Class<?> solution = Class.forName("{class}");
        Method main;
        try {
            main = solution.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            main = solution.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object[] arguments = main.getParameterCount() == 0 ? new Object[0] : new Object[] {args};
        try {
            Object self = Modifier.isStatic(main.getModifiers()) ? null : create(solution);
            main.invoke(self, arguments);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    private static Object create(Class<?> solution) throws ReflectiveOperationException {
        Constructor<?> constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
