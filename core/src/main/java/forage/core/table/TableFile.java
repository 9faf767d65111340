package forage.core.table;

import static forage.core.ForageException.printable;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import forage.core.ForageException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.apache.hadoop.io.compress.CompressionCodecFactory;
import org.apache.hadoop.io.compress.GzipCodec;
import org.jspecify.annotations.Nullable;

/** One file of a table, as it was when it was listed. */
public final class TableFile {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final int MAGIC_BYTES = 4;
  private static final String GZIP_MAGIC = "\u001f\u008b";
  private static final char BYTE_ORDER_MARK = '\ufeff';

  private final Path path;
  private final long length;
  private final String identity;

  /** Where the bytes are read: at {@link #path}, or in a copy on this machine. */
  private final FileSystem sourceSystem;

  private final Path source;

  /** The site's configuration, which may add codecs. A copy's file system lacks it. */
  private final Configuration conf;

  private TableFile(
      Path path,
      long length,
      String identity,
      Configuration conf,
      FileSystem sourceSystem,
      Path source) {
    this.conf = conf;
    this.path = path;
    this.length = length;
    this.identity = identity;
    this.sourceSystem = sourceSystem;
    this.source = source;
  }

  static TableFile of(FileSystem system, FileStatus status) throws IOException {
    Path path = status.getPath();
    String version = String.valueOf(status.getModificationTime());
    if (system instanceof RawLocalFileSystem) {
      // Hadoop's time for a local file can be whole seconds, in which a file is soon replaced.
      BasicFileAttributes local =
          Files.readAttributes(
              ((RawLocalFileSystem) system).pathToFile(path).toPath(), BasicFileAttributes.class);
      version = local.lastModifiedTime() + " " + local.fileKey();
    }
    return new TableFile(
        path,
        status.getLen(),
        path + " " + status.getLen() + " " + version,
        system.getConf(),
        system,
        path);
  }

  /** This file, read from a copy. */
  TableFile copiedTo(FileSystem copySystem, Path copy) {
    return new TableFile(path, length, identity, conf, copySystem, copy);
  }

  public URI uri() {
    return path.toUri();
  }

  /** A name for a copy of this version of this file, and of no other. */
  public String copyName() {
    return "forage-" + UUID.nameUUIDFromBytes(identity.getBytes(UTF_8));
  }

  String name() {
    return path.getName();
  }

  /** The name without a codec's extension. */
  String unpackedName() {
    CompressionCodec codec = codec();
    return codec == null
        ? name()
        : CompressionCodecFactory.removeSuffix(name(), codec.getDefaultExtension());
  }

  private @Nullable CompressionCodec codec() {
    return new CompressionCodecFactory(conf).getCodec(path);
  }

  public long length() {
    return length;
  }

  /** Changes when the file does. */
  String identity() {
    return identity;
  }

  FileSystem sourceSystem() {
    return sourceSystem;
  }

  Path source() {
    return source;
  }

  /** The file's bytes, unpacked. Gzip is known by its first bytes, and any other codec by name. */
  InputStream openContent() throws IOException {
    InputStream in = new BufferedInputStream(sourceSystem.open(source), BUFFER_BYTES);
    try {
      byte[] bytes = new byte[MAGIC_BYTES];
      in.mark(MAGIC_BYTES);
      String magic = new String(bytes, 0, IOUtils.read(in, bytes), ISO_8859_1);
      in.reset();
      if (magic.startsWith(GZIP_MAGIC)) {
        return new GZIPInputStream(in, BUFFER_BYTES);
      }
      // Parquet and ORC compress their own pages, and may still be named after the codec.
      CompressionCodec codec = magic.equals("PAR1") || magic.startsWith("ORC") ? null : codec();
      return codec == null || codec instanceof GzipCodec ? in : codec.createInputStream(in);
    } catch (IOException e) {
      IOUtils.closeQuietly(in);
      throw e;
    } catch (RuntimeException | LinkageError e) {
      IOUtils.closeQuietly(in);
      throw new ForageException(
          this
              + " needs a codec that Hadoop cannot load here: "
              + printable(e.toString())
              + ". Install its library, or store the file plain or with gzip, deflate or bzip2.",
          e);
    }
  }

  /**
   * The file's text, after any byte-order mark and the lines to skip. Reading fails on bytes that
   * are not in the encoding; {@link #unreadable} puts that into words.
   */
  BufferedReader openText(TableOptions options) throws IOException {
    BufferedReader text =
        new BufferedReader(new InputStreamReader(openContent(), options.encoding().newDecoder()));
    try {
      text.mark(1);
      if (text.read() != BYTE_ORDER_MARK) {
        text.reset();
      }
      long skipped = 0;
      while (skipped < options.skipLines() && text.readLine() != null) {
        skipped++;
      }
      return text;
    } catch (IOException e) {
      IOUtils.closeQuietly(text);
      throw e;
    }
  }

  /** The error for a failure to read this file. Damage makes readers throw almost anything. */
  ForageException unreadable(Exception cause, TableOptions options) {
    if (cause instanceof ForageException) {
      return (ForageException) cause;
    } else if (cause instanceof CharacterCodingException) {
      return new ForageException(
          this
              + " is not "
              + options.encoding()
              + " text. Name its encoding with the option encoding (--encoding), such as"
              + " windows-1252 or UTF-16.",
          cause);
    }
    String reason = cause.getMessage() == null ? cause.toString() : cause.getMessage();
    return new ForageException(
        this + " cannot be read, and may be damaged: " + printable(reason), cause);
  }

  /** A line of this file, for messages. */
  String line(long number) {
    return this + ", line " + number;
  }

  /** The path, for messages. */
  @Override
  public String toString() {
    return TableFiles.show(path);
  }
}
