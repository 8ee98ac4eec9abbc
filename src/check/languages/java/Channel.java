package myosu;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;

/** A warm server's requests and replies, as check/exec/warm_server.hpp describes them. */
final class Channel {
  private final BufferedReader requests;
  private final OutputStream replies;

  /** Says that the server is ready. */
  Channel() throws IOException {
    String name = System.getenv("MYOSU_PIPE");
    RandomAccessFile pipe = name == null ? null : new RandomAccessFile(name, "rw");
    requests = new BufferedReader(pipe == null ? new FileReader("/dev/fd/3") : new FileReader(pipe.getFD()));
    replies = pipe == null ? new FileOutputStream("/dev/fd/4") : new FileOutputStream(pipe.getFD());
    replies.write("ready\n".getBytes());
  }

  /** Null at the end. */
  String request() throws IOException {
    return requests.readLine();
  }

  void reply(int status, long kib) throws IOException {
    replies.write(new StringBuilder().append(status).append(' ').append(kib).append('\n').toString().getBytes());
  }
}
