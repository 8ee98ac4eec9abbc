package myosu;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;

/**
 * Keeps the compiler started. The input of each run has a word on each line: "javac" or the name of a
 * class with a main method, and then its arguments.
 */
public final class CompileServer {
  private static int run(String tool, String[] arguments) throws ReflectiveOperationException {
    if (tool.equals("javac")) return ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments);
    Class.forName(tool).getMethod("main", String[].class).invoke(null, (Object) arguments);
    return 0;
  }

  public static void main(String[] none) throws IOException, ReflectiveOperationException {
    Channel channel = new Channel();
    BufferedReader input =
        new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8));
    while (channel.request() != null) {
      List<String> words = new ArrayList<>();
      for (String word; (word = input.readLine()) != null; ) words.add(word);
      int status = run(words.remove(0), words.toArray(new String[0]));
      System.out.flush();
      System.err.flush();
      channel.reply(status, 0);
    }
  }
}
