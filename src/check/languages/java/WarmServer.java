package myosu;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.ref.WeakReference;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Runs a program with new classes each time: WarmServer FOLDER CLASS ARGUMENT... */
public final class WarmServer implements Runnable {
  /** Less than the judge's, so that a deep recursion is left to a cold run to measure. */
  private static final long STACK_BYTES = 32 << 20;
  /** Garbage is collected between runs, so that a collection within one shows a hungry program. */
  private static final long MOST_GARBAGE_BYTES = 48 << 20;
  private static final int SYSTEM_OUT_BUFFER = 128;

  private static final Map<String, byte[]> CLASSES = new HashMap<>();
  /** Otherwise it cannot tell its thread from a new one, which costs as much as a small run. */
  private static boolean knowsThreads;
  private static volatile boolean exited;
  private static volatile int status;

  private final String mainClass;
  private final String[] arguments;

  private WarmServer(String[] words) {
    mainClass = words[1];
    arguments = Arrays.copyOfRange(words, 2, words.length);
  }

  /** Stands in for System.exit. What the program prints while it unwinds is lost, as it would be. */
  public static void exit(int code) {
    if (!exited) status = code & 0xFF;
    exited = true;
    throw new Error("exit");
  }

  private static final class Loader extends ClassLoader {
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] bytes = CLASSES.get(name);
      if (bytes == null) return WarmServer.class.getClassLoader().loadClass(name);
      synchronized (this) {
        Class<?> known = findLoadedClass(name);
        return known != null ? known : defineClass(name, bytes, 0, bytes.length);
      }
    }
  }

  private static final class Input extends FileInputStream {
    Input() {
      super(FileDescriptor.in);
    }

    @Override
    public void close() {}
  }

  private static final class Output extends FileOutputStream {
    Output(FileDescriptor descriptor) {
      super(descriptor);
    }

    @Override
    public void write(byte[] bytes, int from, int size) throws IOException {
      if (!exited) super.write(bytes, from, size);
    }

    @Override
    public void close() {}
  }

  /** False if some class must not run warm. */
  private static boolean readClasses(File folder, String prefix) throws IOException {
    for (File file : folder.listFiles()) {
      String name = prefix.concat(file.getName());
      boolean ours = prefix.equals("myosu.");
      if (file.isDirectory()) {
        if (!readClasses(file, name.concat("."))) return false;
      } else if (!ours || name.equals("myosu.Harness.class")) {
        ClassFile parsed = new ClassFile(Files.readAllBytes(file.toPath()));
        if (!ours && parsed.needsOwnJvm()) return false;
        knowsThreads |= !ours && parsed.usesThreads();
        CLASSES.put(name.substring(0, name.lastIndexOf('.')), parsed.withExitIn("myosu/WarmServer"));
      }
    }
    return true;
  }

  @Override
  public void run() {
    try {
      Method main = new Loader().loadClass(mainClass).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) arguments);
    } catch (Throwable error) {
      if (exited) return;
      status = 1;
      Thread thread = Thread.currentThread();
      thread.getUncaughtExceptionHandler()
          .uncaughtException(thread, error instanceof InvocationTargetException ? error.getCause() : error);
    }
  }

  private static long heapBytes() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  private static Thread mainThread(ThreadGroup group, Runnable work) {
    Thread thread = new Thread(group, work, "main", STACK_BYTES);
    thread.start();
    return thread;
  }

  public static void main(String[] words) throws IOException {
    if (!readClasses(new File(words[0]), "")) return;
    mainThread(null, new Runnable() {
      @Override
      public void run() {
        try {
          serve(words);
        } catch (IOException | InterruptedException error) {
          error.printStackTrace();
        }
      }
    });
  }

  private static void serve(String[] words) throws IOException, InterruptedException {
    InputStream in = new Input();
    OutputStream out = new Output(FileDescriptor.out);
    OutputStream err = new Output(FileDescriptor.err);
    ThreadGroup group = new ThreadGroup("main");
    Channel channel = new Channel();
    for (String request; (request = channel.request()) != null; ) {
      String[] last = request.isEmpty() ? new String[0] : request.split(" ");
      System.arraycopy(last, 0, words, words.length - last.length, last.length);
      if (heapBytes() > MOST_GARBAGE_BYTES) System.gc();
      long heapBefore = heapBytes();
      WeakReference<Object> uncollected = new WeakReference<>(new Object());
      exited = false;
      status = 0;
      System.setIn(new BufferedInputStream(in));
      System.setOut(new PrintStream(new BufferedOutputStream(out, SYSTEM_OUT_BUFFER), true));
      System.setErr(new PrintStream(new BufferedOutputStream(err, SYSTEM_OUT_BUFFER), true));
      if (knowsThreads) {
        Thread[] running = {mainThread(group, new WarmServer(words))};
        do {
          running[0].join();
        } while (group.enumerate(running) > 0);
      } else {
        new WarmServer(words).run();
      }
      if (uncollected.get() == null) return;
      channel.reply(status, (heapBytes() - heapBefore) >> 10);
    }
  }
}
