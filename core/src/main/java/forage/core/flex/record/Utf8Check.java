package forage.core.flex.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import forage.core.bytes.Bytes;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/**
 * Refuses records that are not UTF-8. The parser would read an overlong form, such as C0 AF, as
 * another character, and does not decode the strings that it skips.
 */
final class Utf8Check {
  private final CharsetDecoder decoder = UTF_8.newDecoder();
  private final CharBuffer discarded = CharBuffer.allocate(4096);

  void require(Bytes record) throws BadRecord {
    ByteBuffer bytes = ByteBuffer.wrap(record.array(), record.offset(), record.length());
    decoder.reset();
    CoderResult result;
    do {
      discarded.clear();
      result = decoder.decode(bytes, discarded, true);
    } while (result.isOverflow());
    if (result.isError()) {
      throw new BadRecord("it is not UTF-8 at byte " + (bytes.position() - record.offset() + 1));
    }
  }
}
