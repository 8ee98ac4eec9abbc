package myosu;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Reads and patches the constant pool, where a class names everything that it uses. */
final class ClassFile {
  private static final int POOL_START = 10;
  private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10, INTERFACE = 11;
  /** The bytes that follow each tag. */
  private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  /** Each of these can change the JVM for later runs, or outlast its own. */
  private static final String[] LASTING = {
    "java/lang/Runtime.", "java/lang/Process", "java/lang/System.setProp", "java/lang/System.clearProp",
    "java/lang/System.getProperties", "java/lang/System.setSecurity", "java/lang/System.load",
    "java/lang/Thread.setD", "java/lang/Thread.getAll", "java/lang/Thread.ofV", "java/lang/Thread.startV",
    "java/lang/ThreadGroup", "java/lang/reflect/Method", "java/lang/reflect/Field", "java/lang/Class.forName",
    "java/util/Locale.setDefault", "java/util/TimeZone.setDefault", "java/util/Timer",
    "java/util/concurrent/Executors", "java/util/concurrent/ForkJoin", "java/util/concurrent/Completable",
    "java/util/logging/", "java/io/FileOutputStream.<init>(Ljava/io/FileDescriptor",
    "java/io/FileInputStream.<init>(Ljava/io/FileDescriptor", "java/io/FileReader.<init>(Ljava/io/FileDescriptor",
    "java/io/FileWriter.<init>(Ljava/io/FileDescriptor", "sun/", "jdk/",
  };

  private final ByteBuffer bytes;
  private final int[] offsets; // of each constant's tag
  private final int poolEnd;

  ClassFile(byte[] content) {
    bytes = ByteBuffer.wrap(content);
    offsets = new int[bytes.getChar(POOL_START - 2)];
    int at = POOL_START;
    for (int i = 1; i < offsets.length; i++) {
      offsets[i] = at;
      int tag = content[at];
      at += 1 + (tag == TEXT ? 2 + bytes.getChar(at + 1) : SIZES[tag]);
      if (tag == LONG || tag == DOUBLE) i++;
    }
    poolEnd = at;
  }

  private int field(int constant, int position) {
    return bytes.getChar(offsets[constant] + 1 + 2 * position);
  }

  private String text(int constant) throws IOException {
    return new DataInputStream(new ByteArrayInputStream(bytes.array(), offsets[constant] + 1, poolEnd)).readUTF();
  }

  /** As "class.name(types)result", or empty if the constant is no method. */
  private String method(int constant) throws IOException {
    int tag = offsets[constant] == 0 ? 0 : bytes.get(offsets[constant]);
    if (tag != METHOD && tag != INTERFACE) return "";
    int signature = field(constant, 1);
    return text(field(field(constant, 0), 0)) + "." + text(field(signature, 0)) + text(field(signature, 1));
  }

  boolean needsOwnJvm() throws IOException {
    for (int i = 1; i < offsets.length; i++) {
      String method = method(i);
      if (method.contains(".parallel") || method.contains(".setDaemon(")) return true;
      for (String start : LASTING) {
        if (method.startsWith(start)) return true;
      }
    }
    return false;
  }

  boolean usesThreads() throws IOException {
    for (int i = 1; i < offsets.length; i++) {
      if (method(i).contains("Thread")) return true;
    }
    return false;
  }

  /** The class with its calls of System.exit sent to `owner`. */
  byte[] withExitIn(String owner) throws IOException {
    int count = offsets.length;
    for (int i = 1; i < count; i++) {
      if (method(i).startsWith("java/lang/System.exit(")) bytes.putChar(offsets[i] + 1, (char) (count + 1));
    }
    bytes.putChar(POOL_START - 2, (char) (count + 2));
    ByteArrayOutputStream patched = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(patched);
    out.write(bytes.array(), 0, poolEnd);
    out.writeByte(TEXT);
    out.writeUTF(owner);
    out.writeByte(CLASS);
    out.writeChar(count);
    out.write(bytes.array(), poolEnd, bytes.limit() - poolEnd);
    return patched.toByteArray();
  }
}
