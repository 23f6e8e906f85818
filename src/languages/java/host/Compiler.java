package monodomino;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Runs javac once for each request, as {@code WarmCompiler} in common/language.rs describes. */
public final class Compiler {
    private Compiler() {}

    /** Takes no arguments. */
    public static void main(String[] args) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        System.out.println(0);
        while (System.in.read() >= 0) {
            String[] arguments = arguments(Files.readAllLines(Paths.get("../stdin")));
            try (OutputStream messages = new FileOutputStream("../stderr", true)) {
                System.out.println(javac.run(null, messages, messages, arguments));
            }
        }
    }

    /** A JVM cannot change its folder, so the paths are made whole. It has its options already. */
    private static String[] arguments(List<String> request) {
        Path folder = Paths.get(request.get(0));
        List<String> arguments = new ArrayList<>(Arrays.asList("-cp", folder.toString()));
        for (String argument : request.subList(1, request.size())) {
            if (argument.equals(".") || argument.endsWith(".java")) {
                arguments.add(folder.resolve(argument).toString());
            } else if (!argument.startsWith("-J")) {
                arguments.add(argument);
            }
        }
        return arguments.toArray(new String[0]);
    }
}
